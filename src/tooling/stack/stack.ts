import { globFiles } from "../coverage.js";
import type { Evidence, Finding } from "../model.js";
import { phrase } from "../phrases.js";
import { getFolder, type Repository } from "../repository.js";
import type { Dependency, Technology } from "./catalogue.js";
import { ECOSYSTEMS } from "./manifests.js";
import { IS_VERSIONED, shortenVersion } from "./versions.js";

const MAX_FRAMEWORKS = 4;

/** A technology that a manifest declares. */
interface Declared extends Technology {
  /** Such as `18`, `3.10+`, or `6.4/7.1` where either will do. */
  version: string;
  evidence: Evidence;
}

/** The language, frameworks and test runners of each package. */
export async function findStacks(repository: Repository): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { manifest, extensions, catalogue, read } of ECOSYSTEMS) {
    const order = [...catalogue.values()].map(({ name }) => name);
    const byFolder = new Map<string, Declared[]>();
    for (const path of repository.named(manifest)) {
      const folder = getFolder(path);
      const dependencies = byFolder.has(folder) ? [] : await read(repository, path);
      const own = recognize(dependencies, catalogue);
      // A package with no dependency of its own uses those of the one around it.
      const isBare = dependencies.every(([name]) => catalogue.get(name)?.role === "language");
      // A package that only repeats its parent's stack is covered by the parent's fact.
      const outer = [...byFolder].findLast(([other]) => folder.startsWith(other))?.[1] ?? [];
      const isNew = ({ name, version }: Declared) =>
        !outer.some((other) => other.name === name && other.version === version);
      const inherited = outer.filter(
        ({ name, role }) => (isBare || role === "language") && !own.some((other) => other.name === name),
      );
      if (own.some(isNew))
        byFolder.set(
          folder,
          [...own, ...inherited].sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)),
        );
    }
    for (const [folder, stack] of byFolder) {
      const scope = globFiles(repository, folder, extensions);
      const except = [...byFolder.keys()].flatMap((other) =>
        other !== folder && other.startsWith(folder) ? `${other}**` : [],
      );
      if (scope.length > 0) findings.push({ ...describeStack(stack), scope, except });
    }
  }
  return findings;
}

function recognize(dependencies: Dependency[], catalogue: Map<string, Technology>): Declared[] {
  const found = new Map<string, Declared>();
  const versioned = dependencies.filter(([, node]) => IS_VERSIONED.test(node?.text ?? ""));
  const byName = new Map(versioned.reverse().map(([name, node]) => [name.toLowerCase(), node]));
  for (const [key, technology] of catalogue) {
    const node = byName.get(key);
    const version = node && shortenVersion(node.text ?? "", technology.precision);
    if (node && version && !found.has(technology.name))
      found.set(technology.name, { ...technology, version, evidence: node.cite() });
  }
  return [...found.values()];
}

function describeStack(stack: Declared[]): Omit<Finding, "scope" | "except"> {
  const inRole = (role: Technology["role"]) => stack.filter((technology) => technology.role === role);
  const [base, tests] = [[...inRole("language"), ...inRole("framework").slice(0, MAX_FRAMEWORKS)], inRole("tests")];
  const list = (technologies: Declared[]) => technologies.map(({ name, version }) => `${name} ${version}`).join(", ");
  const word = (built: string, tested: string) =>
    [base.length > 0 && `${built} ${list(base)}.`, tests.length > 0 && `${tested} ${list(tests)}.`]
      .filter(Boolean)
      .join(" ");
  return {
    topic: "stack",
    tool: "Stack",
    values: [list([...base, ...tests])],
    statement: phrase(
      word("Built with", "Tested with"),
      word("Construit avec", "Testé avec").replace("edition", "édition"),
    ),
    evidence: [...base, ...tests].map(({ evidence }) => evidence),
  };
}
