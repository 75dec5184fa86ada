// Past a size of its own, each agent cuts a tool's answer, or gives its model the path of a file instead.

/** For a caller that doesn't say who it is, as Gemini CLI doesn't over HTTP. Most agents pass this much on whole. */
export const USUAL_LIMIT = 24_000;

/** In characters, by the start of the agent's `clientInfo` name or `User-Agent`. */
const LIMITS: [name: RegExp, limit: number][] = [
  // 8,192 characters.
  [/^(?:visual studio code|code - oss|vscodium|vscode)/i, 8000],
  // 20 KiB, and an accent takes two bytes.
  [/^(?:github-)?copilot/i, 16_000],
  [/^(?:claude-code|codex|gemini-cli|cursor)/i, USUAL_LIMIT],
];

/** `undefined` when the caller is no agent that AIM knows. */
export function findAnswerLimit(callerName = ""): number | undefined {
  return LIMITS.find(([name]) => name.test(callerName))?.[1];
}
