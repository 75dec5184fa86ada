import { createFenceTracker } from "../fences.js";

const FILLER = "\0";

/** The text with its code blocks and code spans filled over, where no generator's syntax is to be looked for. */
export function maskCode(text: string): string {
  const isFenced = createFenceTracker();
  const fill = (code: string) => FILLER.repeat(code.length);
  return text
    .split("\n")
    .map((line) => (isFenced(line) ? fill(line) : line.replace(/``[^\n]{1,500}?``|`[^`]+`/g, fill)))
    .join("\n");
}

/** As `replace`, outside code. */
export function replaceOutsideCode(text: string, pattern: RegExp, replace: (...groups: string[]) => string): string {
  if (text.search(pattern) < 0) return text;
  const mask = maskCode(text);
  return text.replace(pattern, (...found) => {
    const at = found.findIndex((part) => typeof part === "number");
    return mask[found[at]] === FILLER ? found[0] : replace(...found.slice(0, at));
  });
}
