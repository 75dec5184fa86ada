/** Quotes a word for a command that is shown to the user, so that pasting it runs nothing else. */
export function quoteForShell(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
