import { useState } from "preact/hooks";
import { Statement } from "../facts/labels.js";
import { t } from "../texts.js";
import { Dialog } from "../ui/dialog.js";
import type { OpenDocument } from "./documents.js";
import type { Block, Span } from "./layout.js";
import { type Mark, overlaps } from "./marks.js";
import { readWording } from "./wording.js";

const SHOWN = 50;
const SHOWN_CHARACTERS = 400;

interface Props {
  document: OpenDocument;
  marks: Mark[];
  onChoose(span: Span): void;
  onClose(): void;
}

/** The paragraphs that no fact quotes: the keyboard's way to do what a selection does. */
export function MissedPassages({ document: { blocks, text, language }, marks, onChoose, onClose }: Props) {
  const [words, setWords] = useState("");
  const missed: Block[] = [];
  for (const block of blocks) {
    if (missed.length === SHOWN) break;
    const isWanted = block.kind === "text" && text.slice(block.start, block.end).toLowerCase().includes(words);
    if (isWanted && !marks.some((mark) => overlaps(mark, block))) missed.push(block);
  }

  return (
    <Dialog title={t.document.missedTitle} onClose={onClose}>
      <div class="form">
        <p class="muted">{t.document.missedLead}</p>
        <input
          type="search"
          aria-label={t.document.missedFilter}
          placeholder={t.document.missedFilter}
          onInput={(event) => setWords(event.currentTarget.value.trim().toLowerCase())}
        />
        {missed.length === 0 && <p class="muted">{t.document.noneMissed}</p>}
        <ul class="choices" lang={language}>
          {missed.map((span) => (
            <li key={span.start}>
              <button type="button" onClick={() => onChoose(span)}>
                <Statement text={readWording(text, [span], span).slice(0, SHOWN_CHARACTERS)} />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
