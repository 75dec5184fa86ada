import type { Block } from "../../documents/model.js";
import { commandLines, isShell } from "./commands.js";
import { forbids, type Prose } from "./prose.js";
import type { Unit } from "./unit.js";

const CONTRAST =
  /[✅❌]|(?:^|\/\/|#|\/\*|--) ?(?:good|bad|wrong|correct|incorrect|avoid|prefer|do|don.t|(?:in)?valide?|bon|bien|mauvais|à éviter) ?(?:$|[:*-])/im;
const COMMENT = /(?:^|\s)(?:\/\/|#|\/\*|--\s)/m;
const MAX_SAMPLE = 280;

/** An example that is marked as good or bad shows a rule, however the rule is worded. */
export function isContrast(block: Block): boolean {
  const opening =
    block.kind === "code" || block.kind === "paragraph" ? block.text.slice(0, block.kind === "code" ? 400 : 20) : "";
  return CONTRAST.test(opening);
}

/** Whether the code after a paragraph completes it, as in "add the following", instead of illustrating it. */
export function needsSample({ sentences }: Prose): boolean {
  const last = sentences.at(-1);
  if (!last || last.cues.has("example") || forbids(last)) return false;
  const asks = last.mood === "action" || last.cues.has("need") || last.cues.has("instruction");
  return last.cues.has("forward") || (asks && last.text.endsWith(":"));
}

/** The few lines of code that a unit's last sentence points at, on one line, if they keep their meaning there. */
export function inlineSample({ prose, following: [next], parts, code }: Unit): string | undefined {
  if (parts || code || next?.kind !== "code" || next.text.length > 2 * MAX_SAMPLE) return undefined;
  if (!needsSample(prose) || next.text.includes("`") || isContrast(next)) return undefined;
  // Outside a shell, `#name` is code, which the sample would lose.
  if (/^[ \t]*#\S/m.test(next.text) && !isShell(next)) return undefined;
  const lines = commandLines(next).map((line) => line.trim().replace(/\s+/g, " "));
  if (lines.length === 0 || COMMENT.test(lines.join("\n"))) return undefined;
  const areApart = !/^[ \t]|[{[(,:;>]$/m.test(next.text) || isShell(next);
  const sample = areApart ? lines.join("`, `").replaceAll("\\`, `", "") : lines.join(" ");
  return sample.length <= MAX_SAMPLE ? `\`${sample}\`` : undefined;
}
