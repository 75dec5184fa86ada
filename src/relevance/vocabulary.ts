// What words in a document, French or English, say of files. Words are folded and singular, as `singularize` leaves them.
import { getOrAdd } from "../common/collections.js";
import { LANGUAGES } from "../outline/languages.js";
import { singularize } from "../outline/roles.js";

/** A type of file that a rule can be about, identified by extension. */
export interface FileType {
  /** As a reason names it. */
  label: string;
  /** Also a fact's tag. */
  name: string;
  extensions: string[];
  /** For files that are identified by name instead. */
  globs?: string[];
  /** What it counts as in the weights: languages are alike there, so that a new one needs no labels. */
  group: "language" | "interface" | "styles" | "sql" | "documents" | "settings" | "project" | "other";
}

const listExtensions = (...names: string[]) =>
  LANGUAGES.filter(({ name }) => names.includes(name)).flatMap(({ extensions }) => extensions);

type Entry = [label: string, group: FileType["group"], extensions: string[], words: string];

const TYPES: Record<string, Entry> = {
  typescript: [
    "TypeScript and JavaScript",
    "language",
    listExtensions("TypeScript", "JavaScript", "Vue", "Svelte"),
    "typescript javascript ts js ecmascript eslint jsdoc tsdoc tsconfig nodejs nestjs fastify axios lodash rxjs zod knex typeorm prisma drizzle trpc jest vitest mocha cypress playwright react redux zustand vuejs nuxt pinia svelte angular ember nextjs",
  ],
  python: [
    "Python",
    "language",
    listExtensions("Python"),
    "python py pep8 django flask fastapi pydantic sqlalchemy pandas celery asyncio mypy ruff flake8 pylint pytest docstring",
  ],
  ruby: ["Ruby", "language", listExtensions("Ruby"), "ruby rb rails rubocop activerecord rspec sidekiq"],
  go: ["Go", "language", listExtensions("Go"), "golang gofmt gofumpt goimports golangci goroutine godoc gorm"],
  java: [
    "Java and Kotlin",
    "language",
    listExtensions("Java", "Kotlin"),
    "java javadoc quarkus hibernate jpa lombok junit mockito checkstyle kotlin kt kdoc ktlint detekt ktor coroutine koin jetpack",
  ],
  csharp: ["C#", "language", listExtensions("C#"), "csharp cs dotnet linq blazor xunit nunit"],
  php: ["PHP", "language", listExtensions("PHP"), "php symfony laravel doctrine drupal phpstan phpunit phpdoc"],
  rust: ["Rust", "language", listExtensions("Rust"), "rust rs clippy rustfmt tokio serde crate"],
  elixir: ["Elixir", "language", listExtensions("Elixir"), "elixir ecto"],
  scala: ["Scala", "language", listExtensions("Scala"), "scala scalafmt"],
  cpp: ["C and C++", "language", listExtensions("C and C++"), "cpp malloc clang"],
  swift: ["Swift", "language", listExtensions("Swift"), "swiftui swiftlint uikit"],
  dart: ["Dart", "language", listExtensions("Dart"), "dart flutter"],
  elm: ["Elm", "language", listExtensions("Elm"), "elm"],
  frontend: [
    "components and templates",
    "interface",
    ["tsx", "jsx", ...listExtensions("Vue", "Svelte", "HTML")],
    "react jsx tsx vuejs svelte html erb slim twig jinja template gabarit component composant prop aria accessibility accessibilite rgaa wcag a11y button bouton icon icone tailwind dsfr css ui ux frontend front responsive",
  ],
  css: ["stylesheets", "styles", listExtensions("CSS"), "css scss sass stylesheet stylelint bem flexbox"],
  sql: ["SQL", "sql", listExtensions("SQL"), "sql plpgsql migration flyway liquibase dbt prisma column colonne"],
  documentation: [
    "documents",
    "documents",
    listExtensions("Markdown"),
    "markdown restructuredtext asciidoc markdownlint sphinx docusaurus mkdocs documentation changelog",
  ],
  yaml: ["YAML", "settings", listExtensions("YAML"), "yaml yml helm kubernetes ansible openapi swagger"],
  json: ["JSON", "settings", listExtensions("JSON"), "json"],
  xml: ["XML", "settings", listExtensions("XML"), "xml"],
  gradle: ["build scripts", "other", listExtensions("Gradle"), "gradle kts groovy"],
  terraform: ["Terraform", "other", listExtensions("Terraform"), "terraform tf hcl terragrunt opentofu tflint"],
  shell: ["shell scripts", "other", listExtensions("Shell"), "shellcheck shebang pipefail"],
  protobuf: ["Protobuf", "other", listExtensions("Protobuf"), "protobuf proto"],
  graphql: ["GraphQL", "other", listExtensions("GraphQL"), "graphql"],
  gherkin: ["Gherkin", "other", listExtensions("Gherkin"), "gherkin cucumber behat"],
  cue: ["CUE", "other", listExtensions("CUE"), "cuelang"],
};

/** Names that are ordinary words too, and so count only with their capital and not as a sentence's first word. */
const PROPER_NAMES: Record<string, string> = {
  Go: "golang",
  Vue: "vuejs",
  Swift: "swiftui",
  Spring: "java",
  "C#": "csharp",
  "C++": "cpp",
  CUE: "cuelang",
  "GitHub Actions": "githubactions",
  Bash: "shellcheck",
};
const PROPER_NAME =
  /\b(?:Go(?! (?:to|back|ahead|through|live|for|into|with|over)\b)|Vue(?! d)|Swift|Spring|CUE|GitHub Actions|Bash)\b|\bC(?:#|\+\+)/g;

const PROJECT_FILES: Record<string, [label: string, globs: string, words: string]> = {
  dependencies: [
    "manifests",
    "**/package.json **/go.mod **/Cargo.toml **/pyproject.toml **/requirements*.txt **/Gemfile **/composer.json **/pom.xml **/build.gradle* **/*.versions.toml **/*.csproj",
    "dependency dependance lockfile renovate dependabot",
  ],
  ci: [
    "CI workflows",
    "**/.github/{workflows,actions}/** **/.gitlab-ci.yml **/azure-pipelines*",
    "ci workflow githubactions",
  ],
  docker: ["container files", "**/*Dockerfile* **/*compose*.{yml,yaml}", "docker dockerfile"],
};

export const FILE_TYPES: FileType[] = [];
const TYPES_BY_WORD = new Map<string, FileType[]>();

function addType(type: FileType, words: string): void {
  FILE_TYPES.push(type);
  for (const word of new Set(words.split(" ").map(singularize))) getOrAdd(TYPES_BY_WORD, word, () => []).push(type);
}

for (const [name, [label, group, extensions, words]] of Object.entries(TYPES))
  addType({ name, label, group, extensions }, words);
for (const [name, [label, globs, words]] of Object.entries(PROJECT_FILES)) {
  addType({ name, label, group: "project", extensions: [], globs: globs.split(" ") }, words);
}

export const findTypesNamedBy = (word: string): FileType[] => TYPES_BY_WORD.get(word) ?? [];

export const findProperNames = (text: string): string[] =>
  (text.match(PROPER_NAME) ?? []).flatMap((name) => PROPER_NAMES[name] ?? []);

/** Every guide has shell, YAML and JSON samples, whatever it is about. */
export function findSampleTypes(language: string): FileType[] {
  const named = FILE_TYPES.filter(({ name, extensions }) => name === language || extensions.includes(language));
  return (named.length > 0 ? named : findTypesNamedBy(singularize(language))).filter(
    ({ name }) => !["shell", "json"].includes(name),
  );
}

/** The roles that folders and suffixes usually show, each with its French names. */
const ROLES: Record<string, string> = {
  controller: "controleur",
  service: "",
  repository: "repo",
  entity: "entite",
  model: "modele",
  view: "vue",
  component: "composant",
  hook: "",
  page: "",
  route: "",
  router: "routeur",
  resolver: "resolveur",
  handler: "gestionnaire",
  middleware: "",
  migration: "",
  job: "tache",
  task: "tache",
  worker: "",
  mailer: "",
  form: "formulaire",
  template: "gabarit",
  serializer: "",
  policy: "",
  helper: "",
  util: "utilitaire",
  store: "",
  reducer: "",
  schema: "",
  dto: "",
  mapper: "",
  transformer: "",
  adapter: "adaptateur",
  usecase: "",
  domain: "domaine",
  validator: "validateur",
  factory: "fabrique",
  fixture: "",
  mock: "",
  story: "storybook",
  command: "commande",
  query: "requete",
  event: "evenement",
  script: "",
  config: "configuration",
  plugin: "",
  provider: "",
  presenter: "presentateur",
  decorator: "decorateur",
  interactor: "",
  viewmodel: "",
  screen: "ecran",
  layout: "",
  guard: "",
  locale: "",
  workflow: "",
  dockerfile: "",
  api: "",
  client: "",
  server: "serveur",
  error: "erreur",
  exception: "",
  e2e: "",
  integration: "",
};

/** Words for a subject, and the words of the paths that deal with it. */
const SUBJECTS: [words: string, inPaths: string][] = [
  ["endpoint rest http route", "controller route router handler api"],
  ["database db bdd sql orm jpa table column colonne", "migration repository entity model db database"],
  ["frontend front ui react browser navigateur", "frontend front web ui client"],
  ["backend", "backend back server api"],
  ["translation traduction i18n translate localization", "locale i18n translation"],
  ["ci", "workflow"],
  ["docker", "dockerfile"],
  ["cypress playwright", "e2e"],
  ["email courriel mail", "mailer mail email"],
  ["authentication authentification authorization autorisation permission", "auth policy security"],
  ["composable compose", "ui screen"],
  ["cron background", "job worker"],
];

export const isUsualRole = (word: string): boolean => Object.hasOwn(ROLES, word);

const TRANSLATIONS = new Map<string, string[]>();
for (const [role, french] of Object.entries(ROLES))
  if (french) TRANSLATIONS.set(french, [...(TRANSLATIONS.get(french) ?? []), role]);
const IMPLIED = new Map<string, string[]>();
for (const [words, inPaths] of SUBJECTS) for (const word of words.split(" ")) IMPLIED.set(word, inPaths.split(" "));

export const translate = (word: string): string[] => TRANSLATIONS.get(word) ?? [];
export const listImpliedRoles = (word: string): string[] => IMPLIED.get(word) ?? [];

export const TEST_WORDS = new Set(
  "test testing tester spec mock mocker stub fixture assert assertion expect jest vitest rspec pytest junit mockito mockk xunit phpunit cypress playwright e2e fake".split(
    " ",
  ),
);
