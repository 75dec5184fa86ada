// The hook's command is committed, and each teammate's agent runs it in bash, PowerShell or cmd.exe. Copilot refuses
// the tool call when the command fails, so it uses only syntax that all three shells accept.
import type { Connection } from "../model.js";

const PLAIN_WORD = /^[\w%+=:./-][\w@%+=:./-]*$/;
/** A teammate who hasn't installed AIM must not be stopped. Windows PowerShell has no `||`. */
const NEVER_FAILS = "; exit 0";

const quote = (word: string) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

export function writeHookCommand({ launcher: [program, ...script], client, repo, origin, hold }: Connection): string {
  // To PowerShell, a quoted first word is a string, not a command. Only Node's own path can need quotes.
  const words = [PLAIN_WORD.test(program) ? program : "node", ...script, "hook", "--client", client];
  if (repo) words.push("--repo", repo);
  if (origin.kind === "server") words.push("--url", origin.url);
  if (origin.kind === "store" && origin.file) words.push("--store", origin.file);
  if (hold) words.push("--hold");
  return `${words.map(quote).join(" ")} ${NEVER_FAILS}`;
}

export const isHookCommand = (command: string) => /(?:^|[\s/\\'"])aim(?:\.[jt]s)?['"]? hook(?: |$)/.test(command);

/** What a hook's command starts, and with which store or server. No `launcher` once a person rewrote its start. */
export function readHookCommand(command: string): { launcher: string[]; url?: string; store?: string } {
  const word = String.raw`(?:[\w@%+=:,./-]|'[^']*'|"'"|\\')+`;
  const unquote = (quoted: string) => quoted.replace(/"(')"|\\(')|'([^']*)'/g, "$1$2$3");
  const readOption = (name: string) => new RegExp(` --${name} (${word})`).exec(command)?.slice(1).map(unquote)[0];
  const [, ...words] = new RegExp(`^(${word})(?: (${word}))? hook `).exec(command) ?? [];
  return { launcher: words.filter(Boolean).map(unquote), url: readOption("url"), store: readOption("store") };
}
