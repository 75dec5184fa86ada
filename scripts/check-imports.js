// Fails when a folder of src/ imports from one that docs/architecture.md does not allow it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const CORE = ["outline", "relevance", "facts", "documents", "sources", "extraction", "retrieval", "store", "access"];
const EDGE = ["services", "curation", "agents", "facts", "outline"];

/** Every folder may also use `common`. */
const MAY_USE = {
  common: [],
  facts: [],
  documents: [],
  sources: [],
  outline: [],
  learning: [],
  extraction: ["facts", "documents", "learning"],
  relevance: ["facts", "documents", "outline", "learning", "extraction"],
  curation: ["facts", "documents", "outline", "extraction"],
  retrieval: ["facts", "learning"],
  tooling: ["facts", "documents"],
  drift: ["facts", "outline", "tooling"],
  store: ["facts", "outline", "drift"],
  access: ["store"],
  agents: ["facts"],
  services: [...CORE, "curation", "learning", "tooling", "drift"],
  api: [...EDGE, "tooling", "drift"],
  mcp: EDGE,
  rest: [...EDGE, "api"],
  web: [...EDGE, "api"],
  server: [...EDGE, "api", "mcp", "rest", "web"],
  cli: [...EDGE, "api", "sources", "mcp", "web", "server"],
};
const DATABASE_PACKAGES = /^(kysely|libsql|pg)(\/|$)/;
const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"\n]+)"/g;

const root = process.argv[2] ?? "src";
const files = readdirSync(root, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
const folderOf = (path) => path.split(sep)[0];

function violationsIn(file) {
  const folder = folderOf(file);
  if (!MAY_USE[folder]) return [`${file}: ${folder} is not a known folder`];

  const allowed = [folder, "common", ...MAY_USE[folder]];
  const isAllowed = (target) =>
    target.startsWith(".")
      ? allowed.includes(folderOf(relative(root, join(root, dirname(file), target))))
      : folder === "store" || !DATABASE_PACKAGES.test(target);

  return [...readFileSync(join(root, file), "utf8").matchAll(IMPORT)]
    .filter(([, target]) => !isAllowed(target))
    .map(([, target]) => `${file}: ${folder} may not import ${target}`);
}

const violations = files.length === 0 ? [`${root} holds no source file`] : files.flatMap(violationsIn);
console.log(violations.join("\n") || `Import directions hold in ${files.length} files.`);
process.exit(violations.length > 0 ? 1 : 0);
