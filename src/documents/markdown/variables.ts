import { isRecord } from "../../common/records.js";
import { replaceOutsideCode } from "./outside-code.js";

/** `{{ page.days }}`, `{{< param "days" >}}`, `{{ .Params.days }}`, `{% $days %}`, and MDX's `{frontMatter.days}`. */
const VARIABLE =
  /(?<![$\\{])(?:\{\{-? *([$.]?[A-Za-z_][\w.-]{0,80}) *(?:\|[^{}\n]{0,80})?-?\}\}|\{\{[<%] *(?:param|meta|var) +"?([\w.-]{1,80})"? *[>%]\}\}|\{% *(\$[\w.]{1,80}) *%\}|\{([A-Za-z_][\w.]{0,80})\})/g;
/** `{% assign days = 30 %}`, `{% set … %}`, `export const days = 30`. */
const ASSIGNMENT =
  /(?:\{%-? *(?:assign|set)|^export const) +(\w+) *= *(?:"([^"\n]*)"|'([^'\n]*)'|(-?[\d.]+) *(?=[;%\n-]))/gm;
const OWN_FIELDS = /^[$.]?(?:(?:page\.meta|page|Page\.Params|params|markdoc\.frontmatter|frontmatter)\.)?/i;
/** Other names, such as `vault.key`, are quoted from some tool's templates. */
const SITE_VARIABLE = /^(?:[$.]|(?:site|page|vars?|variables|config|extra|params|book|frontmatter)\.|[^.]*$)/i;
const MAX_VALUE_LENGTH = 200;
const MAX_NAMED = 5;

/** Puts in the values that the file itself gives. Any other variable keeps its name, and gives a warning. */
export function fillVariables(
  text: string,
  frontMatter: Record<string, unknown>,
): { text: string; warnings: string[] } {
  if (!text.includes("{")) return { text, warnings: [] };
  const assigned = Array.from(text.matchAll(ASSIGNMENT), ([, name, ...values]) => [name, values.find(Boolean) ?? ""]);
  const { substitutions, myst } = frontMatter;
  const fields = [Object.fromEntries(assigned), substitutions, isRecord(myst) && myst.substitutions, frontMatter];
  const unknown = new Set<string>();

  const filled = replaceOutsideCode(text, VARIABLE, (written = "", ...names) => {
    const name = names.find(Boolean) ?? "";
    // A word in single braces is mostly a placeholder: only what the file exports or spells out in full is a variable.
    const isBare = names[3] !== undefined && !/^frontmatter\./i.test(name);
    const keys = name.replace(OWN_FIELDS, "").split(".");
    const value = (isBare ? fields.slice(0, 1) : fields)
      .map((root) => keys.reduce<unknown>((parent, key) => (isRecord(parent) ? parent[key] : undefined), root))
      .find((found) => /^(?:string|number|boolean)$/.test(typeof found));
    const shown = String(value).replace(/\s+/g, " ").trim();
    if (value !== undefined && shown.length <= MAX_VALUE_LENGTH) return shown;
    if (!isBare && SITE_VARIABLE.test(name) && !/url$/i.test(name)) unknown.add(name);
    return written;
  });
  return { text: filled, warnings: warnOfVariables([...unknown]) };
}

export function warnOfVariables(names: string[]): string[] {
  if (names.length === 0) return [];
  const named = names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? " and others" : "");
  return [`the file gives no value for ${named}, so the name stands in its place: check the facts that hold it`];
}
