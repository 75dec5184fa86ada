import { useEffect, useState } from "preact/hooks";
import type { Span } from "./layout.js";

function readSelection(root: Element | null): Span | undefined {
  const selection = getSelection();
  if (!root || !selection || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  if (!range.intersectsNode(root)) return undefined;

  const spans = [...root.querySelectorAll<HTMLElement>("[data-at]")]
    .filter((piece) => range.intersectsNode(piece))
    .map(({ dataset, firstChild, textContent }) => ({
      start: Number(dataset.at) + (firstChild === range.startContainer ? range.startOffset : 0),
      end: Number(dataset.at) + (firstChild === range.endContainer ? range.endOffset : textContent.length),
    }))
    .filter(({ start, end }) => end > start);
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && { start: first.start, end: last.end };
}

/** The part of the stored text that is selected under `root`. */
export function useSelection(root: { current: Element | null }): Span | undefined {
  const [span, setSpan] = useState<Span>();
  useEffect(() => {
    const read = () => setSpan(readSelection(root.current));
    document.addEventListener("selectionchange", read);
    return () => document.removeEventListener("selectionchange", read);
  }, [root]);
  return span;
}
