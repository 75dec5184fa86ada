// What package.json lists under `dependencies` is loaded as installed, and any other package is bundled. Those are the
// ones that come as hundreds of modules, which Node is slow to link, or with megabytes of types and source maps.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { writeLicences } from "./licences.js";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const UNUSED = "./scripts/unused-package.js";

/** All in one folder, two below the package's root as the sources are, so that `import.meta.url` leads to the same files. */
export async function bundleProgram() {
  const { metafile } = await build({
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
    external: Object.keys(dependencies),
    alias: { shiki: UNUSED, katex: UNUSED, jszip: UNUSED },
    // For the CommonJS packages in the bundle.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    metafile: true,
    logLevel: "error",
  });
  writeLicences(metafile, "dist/cli/licences.txt");
}
