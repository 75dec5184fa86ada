import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Writes the name, version and licence of each package that went into an esbuild bundle. */
export function writeLicences({ inputs }, path) {
  const folders = new Set(Object.keys(inputs).flatMap((input) => PACKAGE.exec(input)?.[0] ?? []));
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    return `${name}@${version}\n\n${file ? readFileSync(join(folder, file), "utf8") : license}`;
  });
  writeFileSync(path, [...new Set(notices)].join("\n\n"));
}
