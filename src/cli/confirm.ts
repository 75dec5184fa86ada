import { createInterface } from "node:readline/promises";
import { AimError } from "../common/errors.js";
import { stripInvisible } from "../common/text.js";

/** Asks for confirmation before something is destroyed. Without a terminal, it doesn't ask. */
export async function confirm(question: string): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${stripInvisible(question)} [y/N] `).catch(() => "");
  terminal.close();
  if (!/^(y|yes|o|oui)$/i.test(answer.trim())) throw new AimError("conflict", "Nothing was done.");
}
