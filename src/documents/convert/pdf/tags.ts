// Word, browsers and Google Docs tag their PDFs with the structure that layout can only suggest.

/** The tagged block that some text belongs to. Two lines of one block on one page share the same object. */
export interface Tag {
  headingLevel?: number;
  opensItem: boolean;
  /** The table row and cell that hold it. */
  row?: object;
  cell?: object;
}

interface StructureNode {
  role?: string;
  id?: string;
  children?: StructureNode[];
}

const BLOCK_ROLE = /^(?:P|H\d?|LI|TD|TH|Caption)$/;

/** A page's tags by the id of the marked content, in the order of reading. */
export function readTags(tree: StructureNode | null): Map<string, Tag | undefined> {
  const tags = new Map<string, Tag | undefined>();
  const used = new Set<Tag>();

  function visit(node: StructureNode, outer?: Tag, row?: object): void {
    const { role = "", id, children = [] } = node;
    const cell = role === "TD" || role === "TH" ? node : outer?.cell;
    // An item's label and its first paragraph are one block.
    const isFirstOfItem = role === "P" && outer?.opensItem && !used.has(outer);
    const level = Number(/^H(\d)$/.exec(role)?.[1]) || undefined;
    const tag =
      BLOCK_ROLE.test(role) && !isFirstOfItem ? { headingLevel: level, opensItem: role === "LI", row, cell } : outer;
    if (tag && isFirstOfItem) used.add(tag);
    if (id) tags.set(id, tag);
    for (const child of children) visit(child, tag, role === "TR" ? node : row);
  }

  if (tree) visit(tree);
  return tags;
}
