// Stored documents are read again only when a version changes. This ties each version to the code that it stands for.
//
//   npm run renew-versions                   raises the version of each part whose code changed, and records the code
//   npm run renew-versions -- --same-output  only records it, after a change that gives the same facts
import { hash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const RECORD = "test/project/reading-versions.json";
const PARTS = {
  READER_VERSION: {
    file: "src/documents/read.ts",
    more: ["src/documents/convert/converter-process.ts"],
    code: /^src\/(?:documents|common)\//,
  },
  EXTRACTOR_VERSION: {
    file: "src/extraction/extract.ts",
    more: ["src/extraction/kind.ts", "src/extraction/records.ts", "src/relevance/assess.ts"],
    code: /^src\/(?:extraction|relevance|learning|common)\//,
  },
};

const declaration = (name) => new RegExp(`(?<=const ${name} = )\\d+`);

/** A digest of the minified code, which comments and layout don't change, and of the versions of its libraries. */
async function digestCode(name, root) {
  const { file, more, code } = PARTS[name];
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const versions = { ...dependencies, ...devDependencies };
  const ownCodeOnly = {
    name: "own-code-only",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, importer, kind }) => {
        if (kind === "entry-point") return undefined;
        const library = /^(?:@[^/]+\/)?[^/]+/.exec(path)[0];
        if (!path.startsWith(".")) return { path: `${path}@${versions[library]}`, external: true };
        const target = relative(root, join(dirname(importer), path)).replaceAll("\\", "/");
        return code.test(target) ? undefined : { path, external: true };
      });
    },
  };
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [file, ...more],
    outdir: "unwritten",
    write: false,
    bundle: true,
    minify: true,
    format: "esm",
    plugins: [ownCodeOnly],
  });
  return hash("sha256", outputFiles.map(({ text }) => text).join()).slice(0, 16);
}

async function describe(name, root) {
  const [version] = declaration(name).exec(readFileSync(join(root, PARTS[name].file), "utf8"));
  return { version: Number(version), code: await digestCode(name, root) };
}

/** The names of the versions whose code, in the project at `root`, is not the one recorded. */
export async function findOutdatedVersions(root) {
  const recorded = JSON.parse(readFileSync(join(root, RECORD), "utf8"));
  const outdated = [];
  for (const name of Object.keys(PARTS)) {
    if ((await digestCode(name, root)) !== recorded[name]?.code) outdated.push(name);
  }
  return outdated;
}

export async function renewVersions(root, { raise }) {
  const recorded = JSON.parse(readFileSync(join(root, RECORD), "utf8"));
  for (const name of await findOutdatedVersions(root)) {
    const file = join(root, PARTS[name].file);
    const { version } = await describe(name, root);
    if (raise && version === recorded[name]?.version) {
      writeFileSync(file, readFileSync(file, "utf8").replace(declaration(name), version + 1));
    }
    recorded[name] = await describe(name, root);
  }
  writeFileSync(join(root, RECORD), `${JSON.stringify(recorded, null, 2)}\n`);
  return recorded;
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  console.log(await renewVersions(process.cwd(), { raise: !process.argv.includes("--same-output") }));
}
