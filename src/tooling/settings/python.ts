import { EXTENSIONS } from "../languages.js";
import type { Phrase } from "../model.js";
import { phrase } from "../phrases.js";
import { bans, type ClauseReader, choice, flag, listNames, names, QUOTES, type Tool, value, width } from "./tool.js";

const PYPROJECT = /^pyproject\.toml$/;
const ANNOTATE = phrase("annotate every function", "annoter chaque fonction");

/** A Ruff rule is on when a prefix of its code is selected, and none is ignored. */
function ruffRule(family: string, number: string, words: Phrase): ClauseReader {
  return (settings) => {
    const lint = settings.get("lint") ?? settings;
    const findIn = (...keys: string[]) =>
      keys
        .flatMap((key) => lint.get(key)?.items ?? [])
        .find(({ text = "" }) => text === "ALL" || (text.startsWith(family) && (family + number).startsWith(text)));
    const node = findIn("select", "extend-select");
    return node && !findIn("ignore", "extend-ignore") ? { words, node } : undefined;
  };
}

const ruff: Tool = {
  name: "Ruff",
  files: [[/^\.?ruff\.toml$/], [PYPROJECT, "tool", "ruff"]],
  extensions: EXTENSIONS.python,
  inherits: "extend",
  ignores: (settings) => ["exclude", "extend-exclude"].flatMap((key) => listNames(settings.get(key))),
  clauses: [
    names("lint>flake8-tidy-imports>banned-api", bans),
    choice("lint>flake8-tidy-imports>ban-relative-imports", {
      all: phrase("no relative import", "pas d'import relatif"),
    }),
    width("line-length"),
    choice("format>quote-style", QUOTES),
    ruffRule("T", "201", phrase("no `print`", "pas de `print`")),
    ruffRule("ANN", "201", ANNOTATE),
    ruffRule("D", "103", phrase("a docstring on each public function", "une docstring par fonction publique")),
    ruffRule("G", "004", phrase("no f-string in a logging call", "pas de f-string dans un appel de log")),
    ruffRule("I", "001", phrase("sorted imports", "imports triés")),
  ],
};

const black: Tool = {
  name: "Black",
  files: [[PYPROJECT, "tool", "black"]],
  extensions: EXTENSIONS.python,
  clauses: [width("line-length")],
};

const flake8: Tool = {
  name: "Flake8",
  files: [[/^(?:\.flake8|setup\.cfg|tox\.ini)$/, "flake8"]],
  extensions: EXTENSIONS.python,
  ignores: (settings) => listNames(settings.get("exclude")),
  clauses: [
    (settings) => {
      const ignored = ["ignore", "extend-ignore"].flatMap((key) => listNames(settings.get(key)));
      return ignored.includes("E501") ? undefined : width("max-line-length")(settings);
    },
    value("max-complexity", (limit) => phrase(`complexity of ${limit} at most`, `complexité de ${limit} au plus`)),
  ],
};

const mypy: Tool = {
  name: "mypy",
  files: [
    [/^\.?mypy\.ini$/, "mypy"],
    [PYPROJECT, "tool", "mypy"],
    [/^setup\.cfg$/, "mypy"],
  ],
  extensions: EXTENSIONS.python,
  clauses: [flag("strict", "strict mode", "mode strict"), choice("disallow_untyped_defs", { true: ANNOTATE })],
};

export const PYTHON_TOOLS = [ruff, black, flake8, mypy];
