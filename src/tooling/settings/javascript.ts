import type { ConfigNode } from "../formats/node.js";
import { EXTENSIONS } from "../languages.js";
import type { Phrase } from "../model.js";
import { joinPhrases, listCode, phrase } from "../phrases.js";
import {
  bans,
  type ClauseReader,
  choice,
  flag,
  listNames,
  lookUp,
  NO_SEMICOLONS,
  QUOTES,
  spaces,
  TABS,
  type Tool,
  value,
  width,
} from "./tool.js";

const prettier: Tool = {
  name: "Prettier",
  files: [
    [/^package\.json$/, "prettier"],
    [/^(?:\.prettierrc(?:\.(?:json|ya?ml|toml|[cm]?js))?|prettier\.config\.[cm]?js)$/],
  ],
  extensions: EXTENSIONS.javascript,
  ignoreFile: ".prettierignore",
  clauses: [
    choice("singleQuote", { true: QUOTES.single, false: QUOTES.double }),
    choice("semi", { false: NO_SEMICOLONS }),
    width("printWidth"),
    (settings) => choice("useTabs", { true: TABS })(settings) ?? value("tabWidth", spaces)(settings),
    choice("trailingComma", { none: phrase("no trailing commas", "pas de virgule finale") }),
  ],
};

const NO_ANY = phrase("no `any`", "pas de `any`");
const NO_CONSOLE = phrase("no `console.log`", "pas de `console.log`");
const NO_ASSERTION = phrase("no `!` assertion", "pas d'assertion `!`");
const NO_DEFAULT_EXPORT = phrase("no default export", "pas d'export par défaut");
const IMPORT_TYPE = phrase("`import type` for types", "`import type` pour les types");

const isError = (level: ConfigNode | undefined) =>
  /^(?:error|deny|2)$/.test((level?.get("level") ?? level?.list()[0])?.text ?? "");

function biomeRule(keys: string, words: Phrase): ClauseReader {
  return (settings) => {
    const node = lookUp(settings, `linter>rules>${keys}`);
    return node && isError(node) ? { words, node } : undefined;
  };
}

const biome: Tool = {
  name: "Biome",
  files: [[/^biome\.jsonc?$/]],
  extensions: EXTENSIONS.javascript,
  ignores: (settings) => [
    ...listNames(settings.get("files", "ignore")),
    ...listNames(settings.get("files", "includes")).flatMap((glob) => /^!+(.*)/.exec(glob)?.[1] ?? []),
  ],
  clauses: [
    biomeRule("suspicious>noExplicitAny", NO_ANY),
    biomeRule("suspicious>noConsole", NO_CONSOLE),
    biomeRule("style>noNonNullAssertion", NO_ASSERTION),
    biomeRule("style>noDefaultExport", NO_DEFAULT_EXPORT),
    choice("javascript>formatter>quoteStyle", QUOTES),
    choice("javascript>formatter>semicolons", { asneeded: NO_SEMICOLONS }),
    width("formatter>lineWidth"),
    choice("formatter>indentStyle", { tab: TABS, space: phrase("indent with spaces", "indentation par espaces") }),
  ],
};

const listBlocks = (config: ConfigNode): ConfigNode[] =>
  config.items.length > 0 ? config.items.flatMap((item) => (item.items.length > 0 ? item.items : item)) : [config];
const holdsEverywhere = (block: ConfigNode) =>
  block
    .get("files")
    ?.strings()
    .some((glob) => /^(?:\*\*\/)?\*\.(?:\{.*\bts\b.*\}|ts\S*)$/.test(glob)) ?? true;

/** A rule that is an error in all files. The last block that sets it decides, and it is left out if one relaxes it. */
function eslintRule(name: string, word: Phrase | ((options: ConfigNode[]) => Phrase | undefined)): ClauseReader {
  return (config) => {
    const blocks = listBlocks(config).flatMap((block) => [block, ...(block.get("overrides")?.items ?? [])]);
    const setIn = (block: ConfigNode) =>
      [...(block.get("rules")?.entries ?? [])].findLast(([rule]) => rule === name || rule.endsWith(`/${name}`))?.[1] ??
      [];
    const node = blocks.filter(holdsEverywhere).flatMap(setIn).at(-1);
    if (!node || !isError(node)) return undefined;
    const words = typeof word === "function" ? word(node.items.slice(1)) : word;
    const isRelaxed = blocks.some(
      (block) => !holdsEverywhere(block) && [setIn(block)].flat().some((level) => !isError(level)),
    );
    return (
      words && {
        node,
        words: isRelaxed ? phrase(`${words.en} (some files exempt)`, `${words.fr} (sauf certains fichiers)`) : words,
      }
    );
  };
}

/** A ban on only some of a module's exports lists those exports. */
function describeRestrictions(options: ConfigNode[]): Phrase | undefined {
  const entries = options.flatMap((option) =>
    option.get("paths") || option.get("patterns")
      ? ["paths", "patterns"].flatMap((key) => option.get(key)?.items ?? [])
      : option,
  );
  const banned = entries.flatMap((entry) => {
    const module = (entry.get("name") ?? entry).text ?? entry.get("group")?.strings()[0];
    const exports = entry.get("importNames")?.strings().join(", ");
    const isRootOnly = entry.get("message")?.text?.includes(`${module}/`) === true;
    return module ? [{ name: exports ? `{ ${exports} } from "${module}"` : module, isRootOnly }] : [];
  });
  const [whole, roots] = [false, true].map((wanted) =>
    listCode(
      banned.flatMap(({ name, isRootOnly }) => (isRootOnly === wanted ? name : [])),
      3,
    ),
  );
  const parts = [
    whole && bans(whole),
    roots && phrase(`import ${roots} by subpath only`, `importer ${roots} par sous-chemin`),
  ].flatMap((part) => part || []);
  return parts.length > 0 ? joinPhrases(parts) : undefined;
}

const eslint: Tool = {
  name: "ESLint",
  files: [
    [/^eslint\.config\.[cm]?js$/],
    [/^\.eslintrc(?:\.(?:c?js|json|ya?ml))?$/],
    [/^package\.json$/, "eslintConfig"],
  ],
  extensions: EXTENSIONS.javascript,
  ignoreFile: ".eslintignore",
  ignores: (config) =>
    listBlocks(config).flatMap((block) =>
      listNames(block.entries.size === 1 ? block.get("ignores") : block.get("ignorePatterns")),
    ),
  clauses: [
    eslintRule("no-restricted-imports", describeRestrictions),
    eslintRule("no-explicit-any", NO_ANY),
    eslintRule("no-console", ([options]) =>
      listNames(options?.get("allow")).includes("log") ? undefined : NO_CONSOLE,
    ),
    eslintRule("no-non-null-assertion", NO_ASSERTION),
    eslintRule("no-default-export", NO_DEFAULT_EXPORT),
    eslintRule("no-floating-promises", phrase("await or handle every promise", "attendre ou traiter chaque promesse")),
    eslintRule("explicit-function-return-type", phrase("explicit return types", "types de retour explicites")),
    eslintRule("consistent-type-imports", ([options]) =>
      options?.get("prefer")?.text === "no-type-imports" ? undefined : IMPORT_TYPE,
    ),
    eslintRule("no-process-env", bans("`process.env`")),
    eslintRule("eqeqeq", phrase("`===`, not `==`", "`===` et non `==`")),
  ],
};

const typescript: Tool = {
  name: "TypeScript",
  // Vite and Angular keep the settings of the sources in a file of their own.
  files: [[/^tsconfig\.app\.json$/], [/^tsconfig\.json$/]],
  extensions: EXTENSIONS.typescript,
  inherits: "extends",
  clauses: [
    flag("compilerOptions>strict", "strict mode", "mode strict"),
    flag(
      "compilerOptions>noUncheckedIndexedAccess",
      "an indexed access may be `undefined`",
      "un accès par index peut valoir `undefined`",
    ),
    flag(
      "compilerOptions>exactOptionalPropertyTypes",
      "an optional property can't be set to `undefined`",
      "pas de `undefined` explicite dans une propriété optionnelle",
    ),
    choice("compilerOptions>verbatimModuleSyntax", { true: IMPORT_TYPE }),
    flag(
      "compilerOptions>erasableSyntaxOnly",
      "no `enum` or parameter property",
      "ni `enum` ni propriété de paramètre",
    ),
    (settings) => {
      const node = settings.get("compilerOptions", "paths");
      const aliases = listCode(
        listNames(node).filter((alias) => alias !== "*"),
        3,
      );
      return node && aliases
        ? { node, words: phrase(`import aliases ${aliases}`, `alias d'import ${aliases}`) }
        : undefined;
    },
    flag("compilerOptions>noUnusedLocals", "no unused variable", "pas de variable inutilisée"),
  ],
};

export const JAVASCRIPT_TOOLS = [eslint, biome, typescript, prettier];
