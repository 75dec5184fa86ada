/** The extensions of each language's files. */
export const EXTENSIONS = {
  javascript: ["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs", "vue", "svelte"],
  typescript: ["ts", "tsx", "mts", "cts"],
  python: ["py", "pyi"],
  ruby: ["rb", "rake"],
  go: ["go"],
  java: ["java"],
  kotlin: ["kt", "kts"],
  jvm: ["java", "kt", "kts", "scala", "groovy"],
  csharp: ["cs"],
  php: ["php"],
  rust: ["rs"],
};

export const STYLE_SHEETS = ["css", "scss", "sass", "less"];

export const CODE_EXTENSIONS = [...new Set(Object.values(EXTENSIONS).flat())];
