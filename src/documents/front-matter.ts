import { parse } from "yaml";
import { stripInvisible } from "../common/text.js";
import { MAX_FRONT_MATTER_LENGTH, tooLarge } from "./limits.js";

type Fields = Record<string, unknown>;

const OPENING = /^\s*(---|\+\+\+)[ \t]*\n/;
const FIELD = /^["']?([\p{L}_$][\p{L}\d_. -]{0,80})["']?[:=](.*)$/u;

/** The fields that open a text, and the text with their lines left empty. */
export function splitFrontMatter(text: string): { fields: Fields; body: string } {
  const none = { fields: {}, body: text };
  const opening = OPENING.exec(text);
  if (!opening) return none;

  const isYaml = opening[1] === "---";
  const rest = text.slice(opening[0].length);
  const closing = (isYaml ? /^(?:---|\.\.\.)[ \t]*$/m : /^\+\+\+[ \t]*$/m).exec(rest);
  if (!closing) return none;

  const source = rest.slice(0, closing.index);
  const lines = source.split("\n");
  // Prose between two horizontal rules is no front matter.
  const first = lines.find((line) => line.trim() && !line.startsWith("#"));
  if (first !== undefined && !FIELD.test(first.trim())) return none;
  if (source.length > MAX_FRONT_MATTER_LENGTH) {
    throw tooLarge(`its front matter is over ${MAX_FRONT_MATTER_LENGTH / 1024} KB`, "move that data to another file");
  }

  const end = opening[0].length + closing.index + closing[0].length;
  const fields = (isYaml ? parseYamlFields(source) : undefined) ?? parseLooseFields(lines);
  return { fields, body: text.slice(0, end).replace(/[^\n]+/g, "") + text.slice(end) };
}

function parseYamlFields(source: string): Fields | undefined {
  // A quoted YAML string can spell any character as an escape.
  const visible = (_: unknown, value: unknown) => (typeof value === "string" ? stripInvisible(value) : value);
  try {
    const parsed = parse(source, visible, { logLevel: "error", maxAliasCount: 0, uniqueKeys: false });
    return parsed && typeof parsed === "object" && !Array.isArray(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** Reads `key: value` and `- item` lines, for TOML and for rule files whose bare globs YAML takes for aliases. */
function parseLooseFields(lines: string[]): Fields {
  const fields = new Map<string, string | string[]>();
  const margin = /^ */.exec(lines.find((line) => line.trim()) ?? "")?.[0] ?? "";
  let key = "";
  for (const written of lines) {
    const line = stripComment(written.startsWith(margin) ? written.slice(margin.length) : written);
    const field = FIELD.exec(line);
    const item = /^\s*- (.*)$/.exec(line)?.[1];
    const value = fields.get(key);
    if (field) {
      key = (field[1] ?? "").trim();
      fields.set(key, unquote(field[2] ?? "").replace(/^[|>][+-]?$/, ""));
    } else if (item !== undefined && key) {
      if (Array.isArray(value)) value.push(unquote(item));
      else fields.set(key, [unquote(item)]);
    } else if (typeof value === "string" && /^[\s\]]/.test(line)) {
      fields.set(key, `${value}\n${line.trim()}`.trim());
    }
  }
  return Object.fromEntries(fields);
}

function stripComment(line: string): string {
  return line.replace(/"[^"]*"|'[^']*'|([ \t]#.*)/g, (found, comment) => (comment ? "" : found));
}

function unquote(value: string): string {
  return value.trim().replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");
}
