export interface Language {
  /** As people write it. */
  name: string;
  extensions: string[];
  /** `code` is a program's logic, and `view` its templates and styles. */
  family: "code" | "view" | "data" | "prose";
}

const FAMILIES: Record<Language["family"], Record<string, string>> = {
  code: {
    TypeScript: "ts tsx mts cts",
    JavaScript: "js jsx mjs cjs gjs gts",
    Vue: "vue",
    Svelte: "svelte",
    Elm: "elm",
    Python: "py pyi",
    Ruby: "rb rake",
    Go: "go",
    Java: "java",
    Kotlin: "kt",
    Scala: "scala",
    "C#": "cs",
    "F#": "fs",
    PHP: "php",
    Rust: "rs",
    Elixir: "ex exs",
    Erlang: "erl hrl",
    "C and C++": "c h cc cpp cxx hpp",
    Swift: "swift",
    "Objective-C": "m mm",
    Dart: "dart",
    Lua: "lua",
    Perl: "pl pm",
    Haskell: "hs",
    Clojure: "clj cljs cljc",
    R: "r",
    Zig: "zig",
  },
  view: {
    CSS: "css scss sass less",
    HTML: "html htm erb slim haml twig hbs jinja j2 njk heex razor cshtml astro",
  },
  data: {
    SQL: "sql prisma",
    Terraform: "tf tfvars hcl",
    Shell: "sh bash zsh ps1",
    Gradle: "gradle kts groovy",
    Protobuf: "proto",
    GraphQL: "graphql gql",
    Gherkin: "feature",
    CUE: "cue",
    Nix: "nix",
    YAML: "yml yaml",
    JSON: "json",
    XML: "xml csproj props",
    TOML: "toml",
  },
  prose: { Markdown: "md mdx mdc rst adoc" },
};

export const LANGUAGES: Language[] = Object.entries(FAMILIES).flatMap(([family, languages]) =>
  Object.entries(languages).map(([name, extensions]) => ({
    name,
    extensions: extensions.split(" "),
    family: family as Language["family"],
  })),
);

const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((name) => [name, language])));

export function getExtension(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function detectLanguage(path: string): Language | undefined {
  return BY_EXTENSION.get(getExtension(path));
}
