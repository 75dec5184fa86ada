// The console, as files that the server hands out. Its dependencies are bundled, so an install needs none of them.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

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
  const packages = Object.keys(metafile.inputs).flatMap((path) => PACKAGE.exec(path)?.[0] ?? []);
  const licences = [...new Set(packages)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
    return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
  });
  writeFileSync("dist/web/assets/licences.txt", licences.join("\n\n"));
}
