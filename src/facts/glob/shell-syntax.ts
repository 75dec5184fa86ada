// Agents match globs as a shell does, with character classes and groups. Web frameworks put the same signs in the names
// of files: `[id]`, `[...slug]`, `(shop)`.

const GROUP = /([?*+@!])\(([^()/]*)\)/g;
const CLASS = /\[([!^]?)(\[|[^[\]/{},]+)\]/g;
const PARAMETER = /^(?:\.\.\.)?[\p{L}_][\p{L}\d_]*(?:-[\p{L}\d_]{2,})*(?:=\w+)?$/u;
const MAX_CLASS_SIZE = 36;

/**
 * Writes groups and classes with braces. What braces can't say, such as `!(x)`, becomes a wildcard: a wider scope hides
 * no rule. With `widen`, every class does.
 */
export function rewriteWithBraces(glob: string, { widen = false } = {}): string {
  return glob.replace(GROUP, rewriteGroup).replace(CLASS, (written, negation, content, at, whole) => {
    const isParameter = !negation && PARAMETER.test(content);
    const standsAlone = /^[/[{,]?$/.test(whole[at - 1] ?? "") && /^[/.\]},_-]?$/.test(whole[at + written.length] ?? "");
    if (isParameter && standsAlone) return written;
    const members = negation || widen ? undefined : listMembers(content);
    // `post-[id].tsx` may be either.
    const isAmbiguous = isParameter && (content.length > 2 || /[_-]/.test(whole[at - 1] ?? ""));
    return `{${[...(members ?? ["?"]), ...(isAmbiguous ? [written] : [])].join(",")}}`;
  });
}

function rewriteGroup(_: string, sign: string, content: string): string {
  const choices = content.replaceAll("|", ",");
  if (sign === "@" || sign === "?") return `{${sign === "?" ? "," : ""}${choices}}`;
  return sign === "+" ? `{${choices}}*` : "*";
}

/** Undefined for a class too large to spell out. */
function listMembers(content: string): string[] | undefined {
  const members = new Set<string>();
  for (const [, first = "", last = first] of content.toLowerCase().matchAll(/(.)(?:-(.))?/gu)) {
    for (let code = first.codePointAt(0) ?? 0; code <= (last.codePointAt(0) ?? 0); code++) {
      if (members.add(String.fromCodePoint(code)).size > MAX_CLASS_SIZE) return undefined;
    }
  }
  return [...members].some((member) => /[{},/\\\s]/.test(member)) ? undefined : [...members];
}
