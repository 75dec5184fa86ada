import { isLiteral } from "./match.js";

export const EVERYWHERE = "**";

const FILE_WITHOUT_EXTENSION =
  /^(?:(?:docker|container|make|jenkins|gem|rake|proc|vagrant|just|pip|pod|caddy|brew|tilt|earth|fast)file|readme|licen[sc]e|changelog|codeowners)$/i;
const DOT_FOLDER = /^\.(?:github|gitlab|circleci|vscode|devcontainer|husky|storybook|cursor|claude)$/i;

function looksLikeFolder(name: string): boolean {
  if (!isLiteral(name) || /[{}]|\w\[|[?*+@!]\(/.test(name)) return false;
  return name.includes(".") ? DOT_FOLDER.test(name) : !FILE_WITHOUT_EXTENSION.test(name);
}

function withForwardSlashes(glob: string): string {
  // Other tools want `\[id\]` for a literal bracket. No Windows path has a segment that opens with a closing one.
  const unescaped = /\\[\])]/.test(glob) ? glob.replace(/\\+([[\]()])/g, "$1") : glob;
  return unescaped.replaceAll("\\", "/");
}

/** Spells out what people mean by `src`, `./src/`, `*.go` or `src\**.go`, in a form that other tools read alike. */
export function normalizeGlob(typed: string): string {
  const glob = withForwardSlashes(typed.trim().replace(/^(["'`])(.*)\1$/, "$2"));
  const segments = glob
    .split("/")
    .map((segment) => segment.trim().replace(/\*{3,}/g, "**"))
    .filter((segment) => segment !== "" && segment !== ".")
    .flatMap((segment) => (segment.startsWith("**.") ? ["**", segment.slice(1)] : [segment]));

  const name = segments.at(-1);
  if (name === undefined) return EVERYWHERE;
  if (glob.endsWith("/") || looksLikeFolder(name)) segments.push("**");
  else if (segments.length === 1 && name !== "**") segments.unshift(/^\.?\//.test(glob) ? "." : "**");

  const normal = segments.filter((segment, at) => segment !== "**" || segments[at - 1] !== "**").join("/");
  return normal === "**/*" ? EVERYWHERE : normal;
}
