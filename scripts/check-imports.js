// Fails when a folder of src/ imports from one that docs/architecture.md does not allow it, or when
// imports form a cycle. Unlike Biome's rule, this counts the imports of types too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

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
  retrieval: ["facts"],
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
/** These compute from their arguments alone, so they take only the packages and helpers that do no I/O. */
const PURE_FOLDERS = ["facts", "drift", "retrieval"];
const PURE_IMPORTS = /^(?:zod|@orama\/stemmers\/\w+|node:crypto|node:path)$/;
const HELPERS_WITH_IO = /^common.(?:settings|version|package-path|worker-process)\b/;
const IMPORT = /\b(?:from|import)\s*\(?\s*"([^"\n]+)"/g;

const root = process.argv[2] ?? "src";
const files = readdirSync(root, { recursive: true }).filter((path) => /\.tsx?$/.test(path));
const getFolder = (path) => path.split(sep)[0];
const listImports = (file) => [...readFileSync(join(root, file), "utf8").matchAll(IMPORT)].map(([, target]) => target);
const resolveImport = (file, target) => join(dirname(file), target);

function findForbiddenImports(file) {
  const folder = getFolder(file);
  if (!MAY_USE[folder]) return [`${file}: ${folder} is not a known folder`];

  const allowed = [folder, "common", ...MAY_USE[folder]];
  const isPure = PURE_FOLDERS.includes(folder);
  function isAllowed(target) {
    if (!target.startsWith("."))
      return isPure ? PURE_IMPORTS.test(target) : folder === "store" || !DATABASE_PACKAGES.test(target);
    const path = resolveImport(file, target);
    return allowed.includes(getFolder(path)) && !(isPure && HELPERS_WITH_IO.test(path));
  }

  return listImports(file)
    .filter((target) => !isAllowed(target))
    .map((target) => `${file}: ${folder} may not import ${target}`);
}

function findCycles() {
  const byImportPath = new Map(files.map((file) => [file.replace(/\.tsx?$/, ".js"), file]));
  const visited = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) return [`import cycle: ${[...trail.slice(trail.indexOf(file)), file].join(" -> ")}`];
    if (visited.has(file)) return [];
    visited.add(file);
    return listImports(file)
      .flatMap((target) => byImportPath.get(resolveImport(file, target)) ?? [])
      .flatMap((imported) => visit(imported, [...trail, file]));
  }
  return files.flatMap((file) => visit(file, []));
}

const violations =
  files.length === 0 ? [`${root} holds no source file`] : [...files.flatMap(findForbiddenImports), ...findCycles()];
console.log(violations.join("\n") || `Import directions hold in ${files.length} files.`);
process.exit(violations.length > 0 ? 1 : 0);
