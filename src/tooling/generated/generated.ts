import { posix } from "node:path";
import { groupBy } from "../../common/collections.js";
import { RUNNERS, type RunnerName, type TaskIndex } from "../checks/tasks.js";
import { floatGlob, listCovered } from "../coverage.js";
import { CODE_EXTENSIONS, STYLE_SHEETS } from "../languages.js";
import type { Coverage, Evidence, Finding } from "../model.js";
import { code, phrase } from "../phrases.js";
import { decodeFile, getExtension, getFolder, isOwnFile, type Repository } from "../repository.js";
import { summarizePaths } from "./globs.js";
import { type Header, MAY_BE_HEADER, readHeader } from "./header.js";

/** A licence often comes first. */
const HEADER_BYTES = 2000;
const COMMENTED = new Set([
  ...CODE_EXTENSIONS,
  ...STYLE_SHEETS,
  ..."yml yaml toml sql graphql proto cue tf sh c h cpp swift dart".split(" "),
]);
/** Everyone knows not to edit these. */
const LOCK_FILE = /[._-]lock(?:\.\w+)?$|(?:^|\/)go\.sum$/;
const GENERATES = /gen(?:erate)?(?:\b|_)|codegen|proto|update|sync|build/i;

interface Origin extends Partial<Header> {
  evidence: Evidence;
}

/** Files that a tool writes, from .gitattributes and from their own headers, with the command that makes them. */
export async function findGenerated(index: TaskIndex): Promise<Finding[]> {
  const { repository } = index;
  const headers = await readHeaders(repository);
  const findings: Finding[] = [];

  const byMaker = groupBy(headers, ([path, { isGenerated, generator, command }]) =>
    JSON.stringify([isGenerated, command ?? generator ?? path.split("/", 1)]),
  );
  for (const group of byMaker.values()) {
    const scope = summarizePaths(
      repository,
      group.map(([path]) => path),
    );
    const [first] = group;
    if (first) findings.push(await describe(index, { scope, except: [] }, first[1]));
  }
  const withHeader = findings.flatMap(({ scope }) => scope);
  for (const [{ scope, except }, evidence] of await readAttributes(repository)) {
    // A file with a header has its own line, which may give the command.
    const coverage = { scope, except: [...except, ...withHeader] };
    const isNew = (path: string) => !headers.has(path) && !LOCK_FILE.test(path);
    if (listCovered(repository, coverage).some(isNew)) findings.push(await describe(index, coverage, { evidence }));
  }
  return findings;
}

async function readHeaders(repository: Repository): Promise<Map<string, Header>> {
  const headers = new Map<string, Header>();
  const paths = repository.paths.filter(
    (path) => COMMENTED.has(getExtension(path)) && isOwnFile(path) && !LOCK_FILE.test(path),
  );
  for await (const [path, bytes] of repository.read(paths)) {
    const end = bytes.length <= HEADER_BYTES ? bytes.length : bytes.lastIndexOf(0x0a, HEADER_BYTES) + 1;
    const start = Buffer.from(bytes.buffer, bytes.byteOffset, end);
    if (start.includes(0) || !MAY_BE_HEADER.test(start.toString("latin1"))) continue;
    const header = readHeader(decodeFile(path, start));
    if (header) headers.set(path, header);
  }
  return headers;
}

/** A later line overrides an earlier one, so one that unsets the attribute is an exception to those above. */
async function readAttributes(repository: Repository): Promise<[Coverage, Evidence][]> {
  const found: [Coverage, Evidence][] = [];
  for (const path of repository.named(/^\.gitattributes$/)) {
    const file = await repository.text(path);
    for (const [at, line] of file?.lines.entries() ?? []) {
      const [pattern = "", ...attributes] = line.trim().split(/\s+/);
      const attribute = attributes.find((name) => /(?:linguist|gitlab)-generated/.test(name));
      if (!file || !attribute || pattern.startsWith("#")) continue;
      const glob = floatGlob(getFolder(path), pattern);
      if (/^[-!]|=false$/.test(attribute)) for (const [{ except }] of found) except.push(glob);
      else found.push([{ scope: [glob], except: [] }, file.cite(at + 1)]);
    }
  }
  return found;
}

async function describe(index: TaskIndex, coverage: Coverage, origin: Origin): Promise<Finding> {
  const { generator, isGenerated = true, evidence } = origin;
  const [sample = ""] = listCovered(index.repository, coverage);
  const command = isGenerated ? (origin.command ?? (await findMakingTask(index, sample, generator))) : undefined;
  const [glob = ""] = coverage.scope;
  const shown = code(glob.replace(/^\.\//, ""));
  const files =
    coverage.scope.length > 1 ? phrase(`${shown} and the like`, `${shown} et ses semblables`) : phrase(shown);
  const by = generator && !command ? phrase(` by ${code(generator)}`, ` par ${code(generator)}`) : phrase("");
  const remedy = command ? phrase(` Run ${code(command)}.`, ` Lancer ${code(command)}.`) : phrase("");
  const statement = isGenerated
    ? phrase(
        `Generated${by.en}: do not edit ${files.en} by hand.${remedy.en}`,
        `Généré${by.fr} : ne pas modifier ${files.fr} à la main.${remedy.fr}`,
      )
    : phrase(`Do not edit ${files.en}: see its header.`, `Ne pas modifier ${files.fr} : voir son en-tête.`);
  return {
    topic: "generated",
    tool: "Generated files",
    values: [glob, command ?? ""],
    statement,
    evidence: [evidence],
    ...coverage,
  };
}

const SPELLED: Partial<Record<RunnerName, string>> = {
  make: "make",
  just: "just",
  task: "task",
  composer: "composer",
  npm: "npm run",
};

/** The one task near a file whose script names that file, or its generator. Among several, none is chosen. */
async function findMakingTask(
  index: TaskIndex,
  path: string,
  generator: string | undefined,
): Promise<string | undefined> {
  for (const runner of Object.keys(RUNNERS) as RunnerName[]) {
    const { folder, tasks } = await index.find(runner, getFolder(path));
    const maker = generator ? posix.basename(generator) : path.endsWith(".go") ? "go generate" : "";
    const clues = [path.slice(folder.length), ...(maker.length > 3 ? [maker] : [])];
    const naming = [...tasks].filter(
      ([name, script]) =>
        GENERATES.test(name) && !/check|clean|install/.test(name) && clues.some((clue) => script.includes(clue)),
    );
    const spelled = runner === "npm" ? spellPackageRunner(index.repository, folder) : SPELLED[runner];
    if (naming.length === 1 && spelled) return `${folder && `cd ${folder} && `}${spelled} ${naming[0]?.[0]}`;
  }
  return undefined;
}

function spellPackageRunner(repository: Repository, folder: string): string {
  const lock = repository.nearest(folder, ["pnpm-lock.yaml", "yarn.lock", "bun.lock", "package-lock.json"]) ?? "";
  return `${/pnpm|yarn|bun/.exec(posix.basename(lock))?.[0] ?? "npm"} run`;
}
