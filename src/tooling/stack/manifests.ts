import type { ConfigNode, TextFile } from "../formats/node.js";
import { listElements } from "../formats/xml.js";
import { EXTENSIONS } from "../languages.js";
import { getFolder, type Repository } from "../repository.js";
import { CATALOGUES, type Dependency, type Technology } from "./catalogue.js";
import { readGradle, readMaven } from "./jvm.js";

interface Ecosystem {
  manifest: RegExp;
  extensions: string[];
  catalogue: Map<string, Technology>;
  read(repository: Repository, path: string): Promise<Dependency[]>;
}

const listTables = (config: ConfigNode | undefined, ...tables: string[]): Dependency[] =>
  tables
    .flatMap((keys) => [...(config?.get(...keys.split(">"))?.entries ?? [])])
    .map(([name, node]) => [name, node.get("version") ?? node]);

/** Each match of a pattern with two groups: a name and a version. */
function listMatches(file: TextFile | undefined, pattern: RegExp): Dependency[] {
  return [...(file?.text.matchAll(pattern) ?? [])].map(({ 1: name = "", 2: version, index }) => [
    name,
    file?.nodeAt(index, index, version),
  ]);
}

/** The version in a file such as .nvmrc, else in .tool-versions. */
async function readPinned(repository: Repository, folder: string, tool: string, ...names: string[]) {
  const own = await repository.text(repository.nearest(folder, names));
  const shared = await repository.text(repository.nearest(folder, [".tool-versions"]));
  return own?.find(/^(?:v|ruby-)?(\d[\d.]*)/) ?? shared?.find(new RegExp(`^${tool} +(\\d[\\d.]*)`, "m"));
}

async function readPackage(repository: Repository, path: string): Promise<Dependency[]> {
  const [folder, manifest] = [getFolder(path), await repository.config(path)];
  const workspace = await repository.config(repository.nearest(folder, ["pnpm-workspace.yaml"]));
  const packages = listTables(manifest, "dependencies", "devDependencies").map(([name, version]): Dependency => {
    const catalog = /^catalog:(.*)/.exec(version?.text ?? "")?.[1];
    return [
      name,
      catalog === undefined ? version : workspace?.get(...(catalog ? ["catalogs", catalog] : ["catalog"]), name),
    ];
  });
  const node =
    (await readPinned(repository, folder, "nodejs", ".nvmrc", ".node-version")) ?? manifest?.get("engines", "node");
  return manifest ? [["node", node], ...packages] : [];
}

const REQUIREMENT = /^([\w.-]+)(?:\[.*?\])? *\(?([<>=~][^;#\n]*)/;

async function readPython(repository: Repository, path: string): Promise<Dependency[]> {
  const folder = getFolder(path);
  const project = await repository.config(`${folder}pyproject.toml`);
  const groups = listTables(project, "project>optional-dependencies", "dependency-groups").map(([, group]) => group);
  const required = [project?.get("project", "dependencies"), ...groups].flatMap((list) => list?.items ?? []);
  const listed: Dependency[] = [];
  for (const name of ["requirements.txt", "requirements/base.txt", "requirements-dev.txt"])
    listed.push(...listMatches(await repository.text(folder + name), new RegExp(REQUIREMENT, "gm")));
  return [
    ["python", project?.get("project", "requires-python")],
    ...required.map((item): Dependency => {
      const [, name = "", version] = REQUIREMENT.exec(item.text ?? "") ?? [];
      return [name, item.file.valueAt(item.first, version)];
    }),
    ...listTables(project, "tool>poetry>dependencies", "tool>poetry>group>dev>dependencies"),
    ...listed,
    ["python", await readPinned(repository, folder, "python", ".python-version")],
  ];
}

async function readGemfile(repository: Repository, path: string): Promise<Dependency[]> {
  const gemfile = await repository.text(path);
  return [
    [
      "ruby",
      (await readPinned(repository, getFolder(path), "ruby", ".ruby-version")) ?? gemfile?.find(/^ruby ["']([^"']+)/m),
    ],
    ...listMatches(await repository.text(`${path}.lock`), /^ {4}([\w-]+) \((\d[^)]*)\)/gm),
    ...listMatches(gemfile, /^ *gem ["']([\w-]+)["'], *["']([^"']+)/gm),
  ];
}

async function readGoModule(repository: Repository, path: string): Promise<Dependency[]> {
  return listMatches(await repository.text(path), /^(?:require |\t)?(\S+?)(?:\/v\d+)? v?(\d\S*)$/gm);
}

async function readProject(repository: Repository, path: string): Promise<Dependency[]> {
  const shared = ["Directory.Build.props", "Directory.Packages.props"].map((name) =>
    repository.nearest(getFolder(path), [name]),
  );
  const [own = [], built = [], central = []] = (
    await Promise.all([path, ...shared].map((file) => repository.config(file)))
  ).map((root) => root && listElements(root));
  const versionIn = (elements: ConfigNode[], name: string) =>
    elements.find((element) => element.get("@Include")?.text === name)?.get("@Version");
  const targets = [...own, ...built].flatMap(
    (group) => group.get("TargetFramework") ?? group.get("TargetFrameworks") ?? [],
  );
  const target = targets.find(({ text = "" }) => /^net\d+\.\d/.test(text));
  const referenced = [...own, ...built].flatMap((element) => element.get("@Include")?.text ?? []);
  return [
    [".net", target?.file.valueAt(target.first, target.text?.replace(/net|-\w+/g, "").replaceAll(";", "||"))],
    ...referenced.map((name): Dependency => [name, versionIn([...own, ...built], name) ?? versionIn(central, name)]),
  ];
}

async function readCargo(repository: Repository, path: string): Promise<Dependency[]> {
  const manifest = await repository.config(path);
  const toolchain = await repository.config(repository.nearest(getFolder(path), ["rust-toolchain.toml"]));
  const own = (key: string) => manifest?.get("workspace", "package", key) ?? manifest?.get("package", key);
  // A member that inherits its edition is covered by the workspace's fact.
  if (!manifest || own("edition")?.get("workspace")) return [];
  return [
    ["rust", toolchain?.get("toolchain", "channel") ?? own("rust-version")],
    ["edition", own("edition")],
    ...listTables(manifest, "workspace>dependencies", "dependencies"),
  ];
}

const { npm, python, ruby, go, jvm, dotnet, php, rust } = CATALOGUES;

export const ECOSYSTEMS: Ecosystem[] = [
  { manifest: /^package\.json$/, extensions: EXTENSIONS.javascript, catalogue: npm, read: readPackage },
  {
    manifest: /^(?:pyproject\.toml|requirements\.txt)$/,
    extensions: EXTENSIONS.python,
    catalogue: python,
    read: readPython,
  },
  { manifest: /^Gemfile$/, extensions: EXTENSIONS.ruby, catalogue: ruby, read: readGemfile },
  { manifest: /^go\.mod$/, extensions: EXTENSIONS.go, catalogue: go, read: readGoModule },
  { manifest: /^settings\.gradle(?:\.kts)?$/, extensions: EXTENSIONS.jvm, catalogue: jvm, read: readGradle },
  { manifest: /^pom\.xml$/, extensions: EXTENSIONS.jvm, catalogue: jvm, read: readMaven },
  { manifest: /\.csproj$/, extensions: EXTENSIONS.csharp, catalogue: dotnet, read: readProject },
  {
    manifest: /^composer\.json$/,
    extensions: EXTENSIONS.php,
    catalogue: php,
    read: async (repository, path) => listTables(await repository.config(path), "require", "require-dev"),
  },
  { manifest: /^Cargo\.toml$/, extensions: EXTENSIONS.rust, catalogue: rust, read: readCargo },
];
