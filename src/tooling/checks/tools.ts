import { EXTENSIONS, STYLE_SHEETS } from "../languages.js";

/** In the order in which one runs them: the quickest first. */
export const CHECK_KINDS = ["format", "lint", "type", "test"] as const;
export type CheckKind = (typeof CHECK_KINDS)[number];

const { javascript, python, ruby, go, kotlin, jvm, csharp, php, rust } = EXTENSIONS;
const YAML = ["yml", "yaml"];

/** How a command starts, what it checks, and in which files. */
const TOOLS: [command: RegExp, kind: CheckKind, extensions: string[]][] = [
  [/^(?:prettier|oxfmt|dprint|biome format|nx format)\b/, "format", [...javascript, ...STYLE_SHEETS]],
  [
    /^(?:eslint|oxlint|biome (?:check|ci|lint)|(?:next|ng|deno|vue-cli-service) lint|knip|xo|standard)\b/,
    "lint",
    javascript,
  ],
  [/^stylelint\b/, "lint", STYLE_SHEETS],
  [/^(?:tsc|tsgo|vue-tsc|svelte-check|nuxi typecheck)\b/, "type", javascript],
  [
    /^(?:jest|vitest|mocha|ava|karma|cypress run|node .*--test|(?:playwright|ng|deno|react-scripts) test)\b/,
    "test",
    javascript,
  ],
  [/^(?:black|isort|yapf|ruff[ -]format)\b/, "format", python],
  [/^(?:ruff|flake8|pylint|pycodestyle|bandit|pyupgrade)\b/, "lint", python],
  [/^(?:mypy|pyright|ty check)\b/, "type", python],
  [/^(?:pytest|unittest|trial|nose2|(?:manage\.py|django-admin) test)\b/, "test", python],
  [/^(?:rubocop|standardrb|brakeman|reek)\b/, "lint", ruby],
  [/^(?:srb tc|steep check)\b/, "type", ruby],
  [/^(?:(?:parallel_)?(?:rspec|cucumber)|(?:rails|rake) (?:.* )?(?:test|spec|parallel:spec))\b/, "test", ruby],
  [/^(?:djhtml|djlint|curlylint)\b/, "lint", ["html"]],
  [/^erb_?lint\b/, "lint", ["erb"]],
  [/^slim-lint\b/, "lint", ["slim"]],
  [/^haml-lint\b/, "lint", ["haml"]],
  [/^(?:gofmt|gofumpt|goimports|go fmt)\b/, "format", go],
  [/^(?:golangci-lint|staticcheck|revive|go vet)\b/, "lint", go],
  [/^(?:go test|gotestsum|ginkgo)\b/, "test", go],
  [/^(?:ktlint|detekt)\b/, "lint", kotlin],
  [/^(?:gradlew?|mvnw?) (?:.* )?[\w:-]*(?:spotless:?(?:check|apply)|ktfmt|(?:fmt|formatter):)/i, "format", jvm],
  [/^(?:gradlew?|mvnw?) (?:.* )?(?:[\w:-]*:)?(?:lint|ktlint|detekt|checkstyle|pmd|spotbugs|apiCheck)/, "lint", jvm],
  [/^gradlew? (?:.* )?(?<!-x )(?:[\w:-]*:)?(?:check|build|test(?!Classes)\w*|\w+Test)(?: |$)/, "test", jvm],
  [/^mvnw? (?!.*skipTests)(?:.* )?(?:test|verify|package|install)(?: |$)/, "test", jvm],
  [/^(?:dotnet (?:format|csharpier)|csharpier)\b/, "format", csharp],
  [/^dotnet build\b/, "type", csharp],
  [/^dotnet test\b/, "test", csharp],
  [/^(?:php-cs-fixer|ecs|pint)\b/, "format", php],
  [/^(?:phpcs|phpmd|rector|deptrac|phparkitect)\b/, "lint", php],
  [/^(?:phpstan|psalm)\b/, "type", php],
  [/^(?:phpunit|simple-phpunit|pest|phpspec|behat|artisan test)\b/, "test", php],
  [/^(?:console lint:twig|twig-cs-fixer)\b/, "lint", ["twig"]],
  [/^(?:rustfmt|cargo (?:\+\S+ )?fmt)\b/, "format", rust],
  [/^cargo (?:\+\S+ )?clippy\b/, "lint", rust],
  [/^cargo (?:\+\S+ )?check\b/, "type", rust],
  [/^cargo (?:\+\S+ )?(?:test|nextest run)\b/, "test", rust],
  [/^(?:terraform|tofu) fmt\b/, "format", ["tf"]],
  [/^tflint\b/, "lint", ["tf"]],
  [/^shellcheck\b/, "lint", ["sh"]],
  [/^sqlfluff\b/, "lint", ["sql"]],
  [/^yamllint\b/, "lint", YAML],
  [/^(?:markdownlint(?:-cli2?)?|mdox|vale|mdbook test)\b/, "lint", ["md"]],
  [/^buf (?:lint|format)\b/, "lint", ["proto"]],
];

/** Asks about a tool, or sets it up. */
const NOT_A_RUN = /(?:^| )(?:--version|--help|--init|--clear-cache|cache clean|version)(?: |$)/;

export function identifyTool(command: string): { kind: CheckKind; extensions: string[] } | undefined {
  const [, kind, extensions] = TOOLS.find(([pattern]) => pattern.test(command)) ?? [];
  if (!kind || !extensions || NOT_A_RUN.test(command)) return undefined;
  const named = command.startsWith("prettier") ? listNamedExtensions(command) : [];
  return { kind, extensions: named.length > 0 && !named.some((one) => extensions.includes(one)) ? named : extensions };
}

/** Prettier reads many languages, and may be run for YAML or Markdown alone. */
function listNamedExtensions(command: string): string[] {
  const targets = command.split(" ").filter((word) => /^[^-!]/.test(word));
  const lists = targets.slice(1).map((target) => /\*\.\{?([\w,]+)\}?$/.exec(target)?.[1]?.split(","));
  return lists.every(Boolean) ? lists.flatMap((list) => list ?? []) : [];
}

const KIND_BY_NAME: [words: RegExp, kind: CheckKind][] = [
  [/\b(?:check ?)?(?:format|fmt)(?: ?check)?\b/, "format"],
  [/\b(?:type ?check|check types?|types)\b/, "type"],
  [/\b(?:check)?(?:lint(?:ers?)?|style|clippy)\b/, "lint"],
  [/\b(?:run)?(?:tests?|specs?)\b/, "test"],
];
const CHORE =
  /\b(?:install|setup|prepare|deploy|release|publish|push|upload|download|image|migrate|seed|start|serve|stop|clean|report|merge|bench\w*|build|generate|env)\b/;

const splitName = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[\W_]+/g, " ")
    .toLowerCase();

/** Whether a task's name says that it does something else than check, even if it checks on the way. */
export const isChore = (name: string) => CHORE.test(splitName(name));

/** What a task or a script checks, by its name alone. */
export function guessKind(name: string): CheckKind | undefined {
  // `test-docker` may well test an image, and no source file.
  if (isChore(name) || /docker/i.test(name)) return undefined;
  return KIND_BY_NAME.find(([words]) => words.test(splitName(name)))?.[1];
}
