import { listElements } from "../formats/xml.js";
import { EXTENSIONS } from "../languages.js";
import type { Phrase } from "../model.js";
import { listCode, phrase } from "../phrases.js";
import {
  bans,
  type ClauseReader,
  choice,
  flag,
  listNames,
  lookUp,
  NO_WARNINGS,
  names,
  QUOTES,
  TABS,
  type Tool,
  value,
  width,
} from "./tool.js";

/** A clause of a rule that has a switch of its own. */
function unlessOff(switchKeys: string, read: ClauseReader): ClauseReader {
  return (settings) => (lookUp(settings, switchKeys)?.text === "false" ? undefined : read(settings));
}

const methodLength = (keys: string) =>
  value(keys, (count) => phrase(`methods of ${count} lines at most`, `méthodes de ${count} lignes au plus`));

const rubocop: Tool = {
  name: "RuboCop",
  files: [[/^\.rubocop\.yml$/]],
  extensions: EXTENSIONS.ruby,
  ignores: (settings) => listNames(settings.get("AllCops", "Exclude")),
  clauses: [
    unlessOff(
      "Style/StringLiterals>Enabled",
      choice("Style/StringLiterals>EnforcedStyle", { single_quotes: QUOTES.single, double_quotes: QUOTES.double }),
    ),
    unlessOff("Layout/LineLength>Enabled", width("Layout/LineLength>Max")),
    unlessOff("Metrics/MethodLength>Enabled", methodLength("Metrics/MethodLength>Max")),
    choice("Style/FrozenStringLiteralComment>EnforcedStyle", {
      always: phrase("start with `# frozen_string_literal: true`", "commencer par `# frozen_string_literal: true`"),
      never: phrase("no `frozen_string_literal` comment", "pas de commentaire `frozen_string_literal`"),
    }),
  ],
};

/** Version 2 of the file moved each linter's settings, and made formatters a list of their own. */
function goLinter(name: string, read: ClauseReader | Phrase): ClauseReader {
  return (settings) => {
    const enabled = ["linters", "formatters"].flatMap((key) => settings.get(key, "enable")?.items ?? []);
    const node = enabled.find(({ text }) => text === name);
    const own = settings.get("linters", "settings", name) ?? settings.get("linters-settings", name);
    return node && (typeof read === "function" ? own && read(own) : { words: read, node });
  };
}

const golangci: Tool = {
  name: "golangci-lint",
  files: [[/^\.golangci\.(?:ya?ml|toml|json)$/]],
  extensions: EXTENSIONS.go,
  clauses: [
    goLinter("depguard", (own) => {
      const everywhere = [...(own.get("rules")?.entries.values() ?? [])].find(
        (rule) => rule.get("files")?.strings().includes("$all") ?? true,
      );
      return everywhere && names("deny", bans)(everywhere);
    }),
    goLinter("forbidigo", names("forbid", bans, 3)),
    goLinter("lll", width("line-length")),
    goLinter("gofumpt", phrase("format with `gofumpt`", "formater avec `gofumpt`")),
    goLinter("errcheck", phrase("check returned errors", "vérifier les erreurs retournées")),
    goLinter("errorlint", phrase("`errors.Is` and `%w` for errors", "`errors.Is` et `%w` pour les erreurs")),
    goLinter("gochecknoglobals", phrase("no global variable", "pas de variable globale")),
    goLinter("godot", phrase("end comments with a period", "finir les commentaires par un point")),
  ],
};

const detekt: Tool = {
  name: "detekt",
  files: [[/^detekt(?:-config)?\.ya?ml$/]],
  extensions: ["kt"],
  clauses: [
    unlessOff("style>MaxLineLength>active", width("style>MaxLineLength>maxLineLength")),
    flag("style>WildcardImport>active", "no wildcard import", "pas d'import avec `*`"),
    flag("style>MagicNumber>active", "no magic number", "pas de nombre magique"),
    flag("potential-bugs>UnsafeCallOnNullableType>active", "no `!!`", "pas de `!!`"),
  ],
};

/** An element of an XML rule set, by one of its attributes. */
function element(attribute: string, name: string, read: ClauseReader | Phrase): ClauseReader {
  return (settings) => {
    const node = listElements(settings).find((candidate) => candidate.get(attribute)?.text === name);
    return node && (typeof read === "function" ? read(node) : { words: read, node });
  };
}

const checkstyle: Tool = {
  name: "Checkstyle",
  files: [[/^checkstyle\.xml$/]],
  extensions: EXTENSIONS.java,
  clauses: [
    element("@name", "IllegalImport", element("@name", "illegalPkgs", names("@value", bans))),
    element("@name", "LineLength", element("@name", "max", width("@value"))),
    element("@name", "AvoidStarImport", phrase("no wildcard import", "pas d'import avec `*`")),
    element("@name", "NeedBraces", phrase("braces around every block", "accolades autour de chaque bloc")),
  ],
};

const msbuild: Tool = {
  name: "C#",
  files: [[/^Directory\.Build\.props$/]],
  extensions: EXTENSIONS.csharp,
  clauses: [
    choice("Nullable", { enable: phrase("nullable reference types are on", "types référence nullables activés") }),
    choice("TreatWarningsAsErrors", { true: NO_WARNINGS }),
    flag("EnforceCodeStyleInBuild", "the build enforces code style", "le build vérifie le style"),
  ].map(
    (read): ClauseReader =>
      (project) =>
        project.items
          .filter((group) => !group.get("@Condition"))
          .map(read)
          .find(Boolean),
  ),
};

const phpcs: Tool = {
  name: "PHP_CodeSniffer",
  files: [[/^\.?phpcs\.xml(?:\.dist)?$/]],
  extensions: EXTENSIONS.php,
  clauses: [
    (ruleset) => {
      const node = ruleset.items.find((rule) => /^\w+$/.test(rule.get("@ref")?.text ?? ""));
      return node && value("@ref", (name) => phrase(`${name} style`, `style ${name}`), /./)(node);
    },
    element("@name", "lineLimit", width("@value")),
  ],
};

const rustfmt: Tool = {
  name: "rustfmt",
  files: [[/^\.?rustfmt\.toml$/]],
  extensions: EXTENSIONS.rust,
  clauses: [width("max_width"), choice("hard_tabs", { true: TABS })],
};

const clippy: Tool = {
  name: "Clippy",
  files: [[/^\.?clippy\.toml$/]],
  extensions: EXTENSIONS.rust,
  clauses: ["methods", "types", "macros"].map((kind) => names(`disallowed-${kind}`, bans, 3)),
};

const deniedLints =
  (group: string): ClauseReader =>
  (lints) => {
    const denied = [...(lints.get(group)?.entries ?? [])].filter(([, level]) =>
      /^(?:deny|forbid)$/.test((level.get("level") ?? level).text ?? ""),
    );
    const list = listCode(denied.map(([name]) => name));
    return denied[0] && { words: phrase(`${list} denied`, `${list} interdit`), node: denied[0][1] };
  };

const cargo: Tool = {
  name: "Cargo lints",
  files: [[/^Cargo\.toml$/, "workspace", "lints"]],
  extensions: EXTENSIONS.rust,
  clauses: [deniedLints("rust"), deniedLints("clippy")],
};

export const OTHER_TOOLS = [rubocop, golangci, detekt, checkstyle, msbuild, phpcs, rustfmt, clippy, cargo];
