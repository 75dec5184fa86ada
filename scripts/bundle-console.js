// The console, as files that the server hands out. Its dependencies are bundled, so an install needs none of them.
import { build } from "esbuild";
import { writeLicences } from "./licences.js";

export async function bundleConsole() {
  const { metafile } = await build({
    metafile: true,
    entryPoints: ["src/web/browser/main.tsx", "src/web/browser/styles/index.css"],
    outdir: "dist/web/assets",
    entryNames: "console-[hash]",
    loader: { ".svg": "file", ".woff2": "file" },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
  });
  writeLicences(metafile, "dist/web/assets/licences.txt");
}
