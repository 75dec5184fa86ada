import { CopyButton } from "../ui/snippet.js";
import { type Piece, splitInline } from "./inline.js";
import { type Block, layOut, type Span } from "./layout.js";
import { cutAtMarks, type Mark } from "./marks.js";

interface Marked {
  text: string;
  marks: Mark[];
}

/** Only ever text nodes. `data-at` is where each starts in the text, for reading a selection back. */
function Pieces({ text, marks, pieces }: Marked & { pieces: Piece[] }) {
  return pieces
    .flatMap((piece) => cutAtMarks(piece, marks))
    .map(({ start, end, style, mark }) => {
      const Tag = mark?.isCurrent ? "mark" : "span";
      return (
        <Tag key={start} class={style} data-at={start} data-fact={mark?.factId}>
          {text.slice(start, end)}
        </Tag>
      );
    });
}

const Words = ({ lines, ...marked }: Marked & { lines: Span[] }) => (
  <Pieces {...marked} pieces={splitInline(marked.text, lines)} />
);

/** Each line with its end, and as one piece where no indent was taken out between two. */
function joinLines(lines: Span[]): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, { start, end }] of lines.entries()) {
    const [last, to] = [pieces.at(-1), index < lines.length - 1 ? end + 1 : end];
    if (last?.end === start) last.end = to;
    else pieces.push({ start, end: to, style: "plain" });
  }
  return pieces;
}

/** A comment, or definitions of links. They stay in view, faintly, since a fact may quote one. */
const UNPUBLISHED = /^(?:<!--[^>]*-->$|\[[^\]^\n]+\]: )/;

export function BlockView({ block, ...marked }: Marked & { block: Block }) {
  const nesting = `depth-${block.depth} ${block.isQuoted ? "quoted" : ""}`;
  switch (block.kind) {
    case "heading":
      // The document's outline is not the page's, so its headings only look like headings.
      return (
        <p class={`title level-${Math.min(block.level, 3)}`}>
          <Words {...marked} lines={[block]} />
        </p>
      );
    case "label":
      return (
        <p class={`callout ${nesting}`}>
          <Words {...marked} lines={[block]} />
        </p>
      );
    case "code":
      return (
        <div class={`code-block ${nesting}`}>
          <pre>
            <Pieces {...marked} pieces={joinLines(block.lines)} />
          </pre>
          <CopyButton text={block.code} />
        </div>
      );
    case "table":
      return (
        <table>
          <tbody>
            {block.rows.map((cells, row) => {
              const Cell =
                row === 0 && cells.some(({ start, end }) => marked.text.slice(start, end).trim()) ? "th" : "td";
              return (
                <tr key={cells[0]?.start}>
                  {cells.map((cell) => (
                    <Cell key={cell.start}>
                      <Words {...marked} lines={[cell]} />
                    </Cell>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      );
    case "text":
      return (
        <p
          class={UNPUBLISHED.test(marked.text.slice(block.start, block.end)) ? `unpublished ${nesting}` : nesting}
          data-marker={block.marker}
        >
          <Words {...marked} lines={block.lines} />
        </p>
      );
  }
}

/** A program's name, then at least one argument. */
const COMMAND = /^[\w./$][\w./=-]* +\S/;

/** The commands that a sentence holds, each as a block of its own. */
function Commands({ text, lines }: { text: string; lines: Span[] }) {
  return splitInline(text, lines)
    .map(({ start, end, style }) => (style === "code" ? text.slice(start, end) : ""))
    .filter((code) => COMMAND.test(code))
    .map((code, index) => (
      <div key={index} class="code-block">
        <pre>{code}</pre>
        <CopyButton text={code} />
      </div>
    ));
}

/** A fact's detail or step, which may hold lists and code. */
export function Prose({ text, isStep = false }: { text: string; isStep?: boolean }) {
  return (
    <div class="prose">
      {layOut(text).map((block) => [
        <BlockView key={block.start} block={block} text={text} marks={[]} />,
        isStep && block.kind === "text" && <Commands key="commands" text={text} lines={block.lines} />,
      ])}
    </div>
  );
}
