import { isGeneratedBy, readBlock, removeBlock, renderGeneratedFile, setBlock } from "../files/marked.js";
import { renderCodeSpan } from "../markdown.js";
import type { Connection, Part, ScopedRuleFiles } from "../model.js";

/** The `client` argument, as the pointer (the line that tells an agent to use AIM) spells it. */
const formatClientArgument = (client: string) => `\`client: "${client}"\``;

function renderPointer({ client, repo }: Connection): string {
  const names = formatClientArgument(client) + (repo ? ` and ${renderCodeSpan(`repo: ${JSON.stringify(repo)}`)}` : "");
  return [
    "## This project's rules are in AIM",
    "",
    "The MCP server `aim` holds the conventions, constraints, decisions, procedures and pitfalls of this project.",
    "",
    `- Before writing or changing a file, call \`conventions\` with its \`path\`, ${names}.`,
    "- With the same `client`, call `search` instead of guessing a local practice, and `runbook` for a procedure.",
    "- When a fact decides something, name its source.",
  ].join("\n");
}

/** The pointer as a rule file of its own, which applies to every file. */
export function createPointerFile({ folder, extension, frontMatter }: ScopedRuleFiles): Part {
  const header = frontMatter([], "Where to find the rules of this project");
  return {
    role: "pointer",
    path: `${folder}/aim${extension}`,
    add: (text, connection) => renderGeneratedFile(text, "connect", header, renderPointer(connection)),
    remove: (text) => (isGeneratedBy("connect", text) ? undefined : text),
    read: (text) => (isGeneratedBy("connect", text) ? text : undefined),
  };
}

/** The pointer as a block in a file that people also write in. */
export function createPointerBlock(path: string): Part {
  return {
    role: "pointer",
    path,
    add: (text, connection) => setBlock(text, "pointer", renderPointer(connection)),
    remove: (text) => removeBlock(text, "pointer"),
    read: (text) => readBlock(text, "pointer"),
  };
}
