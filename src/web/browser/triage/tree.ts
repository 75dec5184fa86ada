import type { Answer } from "../api/operations.js";

export type Node = Answer<"documentTree">["nodes"][number];

/** A source, a folder or a document. A folder that holds only one thing is folded into that thing's name. */
export interface Branch extends Node {
  key: string;
  name: string;
  children: Branch[];
}

export const identify = ({ source, path }: Pick<Node, "source" | "path">) => `${source}\n${path}`;

export const isWithin = (inner: Pick<Node, "source" | "path">, { source, path }: Pick<Node, "source" | "path">) =>
  inner.source === source && (path === "" || `${inner.path}/`.startsWith(`${path}/`));

function foldChains(branch: Branch): Branch {
  const children = branch.children.map(foldChains);
  const [only] = children;
  if (!only || children.length > 1 || branch.path === "") return { ...branch, children };
  return { ...only, name: `${branch.name}/${only.name}` };
}

/** One branch for each source. `weigh` puts the heaviest first. */
export function buildTree(nodes: Node[], weigh: (node: Node) => number): Branch[] {
  const ranked = nodes.toSorted((a, b) => weigh(b) - weigh(a) || a.path.localeCompare(b.path));
  const branches = new Map<string, Branch>(
    ranked.map((node) => [
      identify(node),
      { ...node, key: identify(node), name: node.path.split("/").at(-1) || node.source, children: [] },
    ]),
  );
  for (const branch of branches.values()) {
    const parent = branch.path.split("/").slice(0, -1).join("/");
    if (branch.path) branches.get(identify({ ...branch, path: parent }))?.children.push(branch);
  }
  return [...branches.values()].filter(({ path }) => path === "").map(foldChains);
}

export const listDocuments = (branch: Branch): Branch[] =>
  branch.document ? [branch] : branch.children.flatMap(listDocuments);

/** The branches that lead to a wanted document. */
export function prune(branches: Branch[], isWanted: (document: Branch) => boolean): Branch[] {
  return branches.flatMap((branch) => {
    const children = prune(branch.children, isWanted);
    return (branch.document ? isWanted(branch) : children.length > 0) ? [{ ...branch, children }] : [];
  });
}
