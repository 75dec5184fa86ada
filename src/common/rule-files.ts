// Where coding agents look for their rules.

const FOLDER_FILE =
  /^(?:agents?(?:\.override|\.local)?\.md|claude(?:\.local)?\.md|(?:gemini|qwen|warp)\.md|\.(?:cursor|windsurf|cline)?rules)$/;
const RULE_FOLDER =
  /(?:^|\/)\.(?:[\w-]+\/rules(?:-[\w-]+)?\/|clinerules\/|ruler\/|kiro\/steering\/|github\/instructions\/|github\/copilot-instructions\.md$|junie\/guidelines\.md$)/i;
const AGENT_FOLDER = /(?:^|\/)\.(?:claude|gemini|codex|cursor|github)$/i;

/** Such as `AGENTS.md`, which has no front matter and covers the folder that it is in. */
export function coversItsFolder(path: string): boolean {
  return FOLDER_FILE.test(path.slice(path.lastIndexOf("/") + 1).toLowerCase());
}

/** The folder that a rule file speaks for, empty at the root; undefined for any other path. */
export function findGovernedFolder(path: string): string | undefined {
  const ruleFolder = RULE_FOLDER.exec(path);
  if (ruleFolder) return path.slice(0, ruleFolder.index);
  if (/\.(?:mdc|instructions\.md)$/i.test(path)) return "";
  if (!coversItsFolder(path)) return undefined;
  return path.slice(0, Math.max(0, path.lastIndexOf("/"))).replace(AGENT_FOLDER, "");
}
