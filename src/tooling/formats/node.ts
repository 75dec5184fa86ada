import type { Evidence } from "../model.js";

const MAX_QUOTED_LINES = 8;

export class TextFile {
  readonly lines: string[];
  private readonly lineStarts: number[] = [];

  constructor(
    readonly path: string,
    readonly text: string,
  ) {
    this.lines = text.split("\n");
    let start = 0;
    for (const line of this.lines) {
      this.lineStarts.push(start);
      start += line.length + 1;
    }
  }

  /** From 1. */
  lineAt(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  cite(first: number, last = first): Evidence {
    return { path: this.path, line: first, quote: this.lines.slice(first - 1, last).join("\n") };
  }

  /** The first match, as a value whose text is the first group. */
  find(pattern: RegExp): ConfigNode | undefined {
    const match = pattern.exec(this.text);
    if (!match) return undefined;
    const start = match.index + match[0].length - match[0].trimStart().length;
    return this.nodeAt(start, match.index + match[0].trimEnd().length, match[1] ?? match[0]);
  }

  valueAt(line: number, text: string | undefined): ConfigNode {
    return new ConfigNode(this, line, line, text);
  }

  /** `end` is exclusive. */
  nodeAt(start: number, end: number, text?: string): ConfigNode {
    return new ConfigNode(this, this.lineAt(start), this.lineAt(Math.max(start, end - 1)), text);
  }
}

/** A value of a settings file in any format, with the lines that it stands on. */
export class ConfigNode {
  readonly entries = new Map<string, ConfigNode>();
  readonly items: ConfigNode[] = [];

  constructor(
    readonly file: TextFile,
    public first: number,
    public last: number,
    /** A scalar, as text whatever its type. */
    public text?: string,
  ) {}

  get(...keys: string[]): ConfigNode | undefined {
    return keys.reduce<ConfigNode | undefined>((node, key) => node?.entries.get(key), this);
  }

  /** Its items, or itself where a format allows one value in place of a list. */
  list(): ConfigNode[] {
    return this.items.length > 0 ? this.items : this.text || this.entries.size > 0 ? [this] : [];
  }

  strings(): string[] {
    return this.list().flatMap(({ text }) => text ?? []);
  }

  /** A long value is cited by its first line, since only quoted lines leave the repository. */
  cite(): Evidence {
    return this.file.cite(this.first, this.last - this.first < MAX_QUOTED_LINES ? this.last : this.first);
  }

  /** The one line of this value that holds `words`. */
  citeLineWith(words: string): Evidence {
    const index = this.file.lines.slice(this.first - 1, this.last).findIndex((line) => line.includes(words));
    return index < 0 ? this.cite() : this.file.cite(this.first + index);
  }
}
