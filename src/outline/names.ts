const CODE_SPAN_OR_WORD = /`+[^`\n]{1,200}`+|\b[A-Za-z_]\w{2,}/g;
const WORD = /\b[A-Za-z_]\w{2,}/g;
/** camelCase, PascalCase of two words, or snake_case, none of which occurs in prose. */
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z]/;
const MAX_NAME_LENGTH = 100;

/** The identifiers in a text: every word of a code span, and compound names anywhere. */
export function findNames(text: string): string[] {
  return (text.match(CODE_SPAN_OR_WORD) ?? [])
    .flatMap((token) => (token.startsWith("`") ? (token.match(WORD) ?? []) : COMPOUND.test(token) ? token : []))
    .filter(({ length }) => length <= MAX_NAME_LENGTH);
}

const IS_WORD_BYTE = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));
const FILTER_MASK = 2 ** 20 - 1;

const nextHash = (hash: number, byte: number) => (Math.imul(hash, 31) + byte) | 0;

/**
 * Makes a function that gives the `names` that a file uses. Words are hashed in place and only likely matches become
 * strings: a regular expression would make a string of every word of the repository, and takes five times as long.
 */
export function createNameScanner(names: Set<string>): (bytes: Uint8Array) => Set<string> {
  const filter = new Uint8Array(FILTER_MASK + 1);
  for (const name of names) filter[Buffer.from(name).reduce(nextHash, 0) & FILTER_MASK] = 1;

  return (bytes) => {
    const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
    const used = new Set<string>();
    let start = 0;
    let hash = 0;
    for (let at = 0; at <= bytes.length; at++) {
      const byte = at < bytes.length ? (bytes[at] as number) : 0;
      if (IS_WORD_BYTE[byte]) {
        hash = nextHash(hash, byte);
        continue;
      }
      if (at > start && filter[hash & FILTER_MASK]) {
        const word = text.slice(start, at);
        if (names.has(word)) used.add(word);
      }
      start = at + 1;
      hash = 0;
    }
    return used;
  };
}
