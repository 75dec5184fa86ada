import { type Draft, type DraftList, joinText } from "./draft.js";

/** A block of a format that has indentation and markers, but no nesting. */
export interface IndentedBlock {
  draft: Draft;
  /** Its distance from the margin, marker included. Comparable only within one document. */
  indent: number;
  /** It opens a list item, with this number if the list has any. */
  item?: { number?: number };
}

/** Nests blocks into lists: a block belongs to the last item whose marker stands to its left by more than `slack`. */
export function nestLists(blocks: IndentedBlock[], slack: number): Draft[] {
  const root: Draft[] = [];
  const open: { indent: number; list: DraftList }[] = [];
  const innermost = () => open.at(-1)?.list.items.at(-1)?.drafts ?? root;
  const closePast = (indent: number) => {
    while ((open.at(-1)?.indent ?? Number.NEGATIVE_INFINITY) > indent) open.pop();
  };

  blocks.forEach(({ draft, indent, item }, index) => {
    if (!item) {
      // Editors leave a step's command at the margin.
      const next = blocks[index + 1]?.item;
      const above = blocks[index - 1]?.draft;
      const isAnnounced = above?.kind === "paragraph" && joinText(above.runs).trimEnd().endsWith(":");
      const isOfItem = draft.kind === "code" && (isAnnounced || (next !== undefined && next.number !== 1));
      if (draft.kind === "heading") open.length = 0;
      else if (!isOfItem) closePast(indent - slack);
      innermost().push(draft);
      return;
    }
    closePast(indent + slack);
    const top = open.at(-1);
    const isSibling = top && top.indent >= indent - slack;
    const next = (top?.list.start ?? 0) + (top?.list.items.length ?? 0);
    const restarts = item.number !== undefined && item.number !== next;
    if (isSibling && !restarts && (top.list.start === undefined) === (item.number === undefined)) {
      top.list.items.push({ line: draft.line, drafts: [draft] });
      return;
    }
    if (isSibling) open.pop();
    const list: DraftList = { kind: "list", start: item.number, items: [{ line: draft.line, drafts: [draft] }] };
    innermost().push(list);
    open.push({ indent, list });
  });
  return root;
}
