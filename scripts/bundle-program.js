// Node takes longer to find and link a thousand small modules than most commands take to run.
import { build } from "esbuild";

/** The packages that come as hundreds of modules, and those that share one of them. Others are loaded as installed. */
const BUNDLED = /^(kysely|zod|hono|@hono\/|@modelcontextprotocol\/)/;

const installedPackages = {
  name: "installed-packages",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, importer, kind }) => {
      const isOurs = kind !== "entry-point" && !importer.includes("node_modules");
      return isOurs && !BUNDLED.test(path) ? { path, external: true } : undefined;
    }),
};

/** All in one folder, two below the package's root as the sources are, so that `import.meta.url` leads to the same files. */
export function bundleProgram() {
  return build({
    entryPoints: [
      "src/cli/program.ts",
      "src/rest/upload/worker.ts",
      "src/server/sync/sync-worker.ts",
      "src/documents/convert/converter-process.ts",
    ],
    outdir: "dist/cli",
    entryNames: "[name]",
    chunkNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node20",
    plugins: [installedPackages],
    logLevel: "error",
  });
}
