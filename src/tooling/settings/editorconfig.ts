import { groupBy, unique } from "../../common/collections.js";
import { floatGlob, globFiles, listCovered } from "../coverage.js";
import { ConfigNode } from "../formats/node.js";
import { CODE_EXTENSIONS, STYLE_SHEETS } from "../languages.js";
import type { Finding } from "../model.js";
import { phrase } from "../phrases.js";
import { getFolder, type Repository } from "../repository.js";
import { describeSettings } from "./settings.js";
import { type ClauseReader, choice, spaces, TABS, value, width } from "./tool.js";

/** Go is left to gofmt, whatever the file says. */
const WRITTEN_BY_HAND = [
  ...CODE_EXTENSIONS.filter((extension) => extension !== "go"),
  ...STYLE_SHEETS,
  "html",
  "twig",
  "sql",
  "sh",
  "yml",
  "yaml",
  "xml",
];
const SAMPLED_FILES = 9;
const SAMPLED_BYTES = 10_000;
/** What stands before the first line inside a block. */
const FIRST_INDENT = /^[^\s#/*].*[{(:[>][\r\n]+(\t| +)[^\s*]/m;
const FORMATTERS = /^(?:Prettier|Biome|rustfmt|Ruff|Black)$/;

const CLAUSES: ClauseReader[] = [
  (settings) => choice("indent_style", { tab: TABS })(settings) ?? value("indent_size", spaces)(settings),
  width("max_line_length"),
  choice("end_of_line", { crlf: phrase("CRLF line ends", "fins de ligne CRLF") }),
  value("ktlint_code_style", (style) => phrase(`ktlint style \`${style}\``, `style ktlint \`${style}\``), /^\w+$/),
  value(
    "csharp_style_namespace_declarations",
    () => phrase("file-scoped namespaces", "espaces de noms à portée de fichier"),
    /^file_scoped/,
  ),
];

/** What .editorconfig asks of each type of file, once its sections are applied in order. A formatter overrides it. */
export async function findEditorSettings(repository: Repository, toolSettings: Finding[]): Promise<Finding[]> {
  const paths = repository.named(/^\.editorconfig$/);
  const formatted = toolSettings.filter(({ tool }) => FORMATTERS.test(tool));
  const findings: Finding[] = [];

  for (const path of paths) {
    const [folder, config] = [getFolder(path), await repository.config(path)];
    if (!config) continue;
    const sections = [...config.entries].filter(([, section]) => section.entries.size > 0);
    const nested = paths
      .filter((other) => other !== path && other.startsWith(folder))
      .map((other) => `${getFolder(other)}**`);

    const stated = WRITTEN_BY_HAND.flatMap((extension) => {
      const files = globFiles(repository, folder, [extension]).flatMap((glob) => repository.matching(glob));
      const settings = new ConfigNode(config.file, 1, 1);
      const except: string[] = [];
      for (const [pattern, section] of files.length > 0 ? sections : []) {
        const glob = floatGlob(folder, pattern);
        const matched = new Set(repository.matching(glob));
        if (files.every((file) => matched.has(file)))
          for (const [key, node] of section.entries) settings.entries.set(key, node);
        else if (CLAUSES.some((read) => read(section))) except.push(glob);
      }
      const clauses = CLAUSES.flatMap((read) => read(settings) ?? []);
      const isFormatted = formatted.some((finding) =>
        listCovered(repository, finding).some((file) => file.endsWith(`.${extension}`)),
      );
      return clauses.length > 0 && !isFormatted ? [{ extension, clauses, except, files, settings }] : [];
    });
    const types: typeof stated = [];
    for (const type of stated) {
      const governed = type.files.filter((file) => repository.nearest(getFolder(file), [".editorconfig"]) === path);
      if (!(await isIndentIgnored(repository, governed, type.settings))) types.push(type);
    }

    for (const alike of groupBy(types, ({ clauses }) => clauses.map(({ node }) => node.first).join()).values()) {
      const scope = globFiles(
        repository,
        folder,
        alike.map(({ extension }) => extension),
      );
      const except = unique([...nested, ...alike.flatMap((type) => type.except)]);
      findings.push(describeSettings("EditorConfig", alike[0]?.clauses ?? [], { scope, except }));
    }
  }
  return findings;
}

/** `[*]` is often written with one language in mind. Where most files of a type are indented otherwise, it is no rule. */
async function isIndentIgnored(repository: Repository, files: string[], settings: ConfigNode): Promise<boolean> {
  const size = settings.get("indent_style")?.text === "tab" ? "tab" : settings.get("indent_size")?.text;
  const step = Math.ceil(files.length / SAMPLED_FILES);
  const found: string[] = [];
  for await (const [, bytes] of repository.read(size ? files.filter((_, at) => at % step === 0) : [])) {
    const indent = FIRST_INDENT.exec(Buffer.from(bytes.subarray(0, SAMPLED_BYTES)).toString("latin1"))?.[1];
    if (indent) found.push(indent === "\t" ? "tab" : String(indent.length));
  }
  return 3 * found.filter((indent) => indent === size).length < found.length;
}
