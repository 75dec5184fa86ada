import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { BlockView } from "./block-view.js";
import type { OpenDocument } from "./documents.js";
import { type Block, findBlockAt } from "./layout.js";
import { type Mark, overlaps } from "./marks.js";

/**
 * Blocks shown on each side of the quote, and added at each step. Most documents fit whole, so the browser's Find
 * works.
 */
const REACH = 2000;

interface Props {
  document: OpenDocument;
  marks: Mark[];
  current?: Mark;
  scroller: RefObject<HTMLDivElement | null>;
  onPick(factId: string): void;
}

/** The part of a document around its current mark, which is brought into view. */
export function DocumentText({ document, marks, current, scroller, onPick }: Props) {
  const { blocks, text } = document;
  const target = current?.start;
  // In steps, so that moving to the next quote seldom changes what is shown.
  const middle = target === undefined ? 0 : Math.round(findBlockAt(blocks, target) / REACH) * REACH;
  const [further, setFurther] = useState({ middle, before: 0, after: 0 });
  const { before, after } = further.middle === middle ? further : { before: 0, after: 0 };
  const [from, to] = [Math.max(0, middle - REACH - before), middle + REACH + after];
  const shown = blocks.slice(from, to);
  const view = (block: Block, all: Mark[]) => (
    <BlockView key={block.start} block={block} text={text} marks={all.filter((mark) => overlaps(mark, block))} />
  );
  // Moving to the next quote then draws only the blocks that hold the two.
  const views = useMemo(() => shown.map((block) => view(block, marks)), [marks, from, to]);
  const end = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => reveal(scroller.current), [target]);
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.at(-1)?.isIntersecting && setFurther({ middle, before, after: after + REACH }),
      { root: scroller.current, rootMargin: "600px" },
    );
    if (end.current) watcher.observe(end.current);
    return () => watcher.disconnect();
  }, [middle, before, after]);

  function pick({ target }: MouseEvent) {
    const factId = target instanceof HTMLElement && target.matches("span") && target.dataset.fact;
    if (factId && getSelection()?.isCollapsed) onPick(factId);
  }

  return (
    // biome-ignore lint/a11y: it scrolls, so the keyboard must reach it; a click is a short cut to facts that lists also hold
    <div class="document-text" ref={scroller} role="document" tabIndex={0} aria-label={document.title} onClick={pick}>
      {from > 0 && (
        <Button icon="up" onClick={() => setFurther({ middle, before: before + REACH, after })}>
          {t.document.earlier}
        </Button>
      )}
      <div class="prose" lang={document.language}>
        {shown.map((block, at) => (current && overlaps(current, block) ? view(block, [current, ...marks]) : views[at]))}
      </div>
      {to < blocks.length && <div ref={end} class="document-end" />}
    </div>
  );
}

/** Scrolls only the pane, and only when the mark is out of view. */
function reveal(pane: HTMLElement | null): void {
  const pieces = [...(pane?.querySelectorAll("mark") ?? [])];
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!pane || !first || !last) return;
  const { top, height } = pane.getBoundingClientRect();
  const [start, end] = [first.getBoundingClientRect().top - top, last.getBoundingClientRect().bottom - top];
  if (start < height * 0.08 || end > height * 0.75) pane.scrollTop += start - height * 0.22;
}
