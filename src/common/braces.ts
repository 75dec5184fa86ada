/** Splits at the commas that no braces enclose. */
export function splitOutsideBraces(text: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && depth > 0) depth--;
    else if (text[at] === "," && depth === 0) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)];
}

function findClosingBrace(text: string, open: number): number {
  let depth = 0;
  for (let at = open; at < text.length; at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at;
  }
  return -1;
}

/** Every spelling that the braces allow, or `undefined` past `limit`. From an unclosed brace on, all is literal. */
export function expandBraces(glob: string, limit: number): string[] | undefined {
  const done: string[] = [];
  const pending = [glob];
  for (let text = pending.pop(); text !== undefined; text = pending.pop()) {
    const open = text.indexOf("{");
    const close = open < 0 ? -1 : findClosingBrace(text, open);
    if (close < 0) {
      done.push(text);
      continue;
    }
    const choices = splitOutsideBraces(text.slice(open + 1, close));
    if (done.length + pending.length + choices.length > limit) return undefined;
    for (const choice of choices.reverse()) pending.push(text.slice(0, open) + choice.trim() + text.slice(close + 1));
  }
  return done;
}
