import { FactRow } from "../facts/fact-row.js";
import { StatusLabel } from "../facts/labels.js";
import { formatNumber } from "../format.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Figures } from "../ui/figures.js";
import { Snippet } from "../ui/snippet.js";
import { Banner } from "../ui/states.js";
import type { Reply, Tool } from "./ask.js";
import { FileLines } from "./file-lines.js";
import { MoreWords } from "./more-words.js";
import { Passages } from "./passages.js";

/** A rule of thumb, which the page presents as one. */
const CHARACTERS_PER_TOKEN = 4;

interface Props {
  tool: Tool;
  reply: Reply;
  page: number;
  onPage(page: number): void;
}

export function ReplyView({
  tool,
  reply: { exact, list, file, passages, reasons, hint, omitted },
  page,
  onPage,
}: Props) {
  const count = (file?.lines.filter(({ missed }) => !missed) ?? list?.facts)?.length;
  const figures: [string, string][] = [
    [formatNumber(exact.length), t.try.characters],
    [`≈ ${formatNumber(Math.round(exact.length / CHARACTERS_PER_TOKEN))}`, t.try.tokens],
  ];
  if (count !== undefined) figures.unshift([formatNumber(count), t.try.facts(count)]);
  if (omitted) figures.push([formatNumber(omitted), t.try.omitted]);

  return (
    <div class="stack">
      <Figures figures={figures} />
      {hint && (
        <Banner tone="info">
          {t.try.hint} <span lang="en">{hint}</span>
        </Banner>
      )}
      {file && <FileLines key={`${file.page} ${file.path}`} path={file.path} lines={file.lines} />}
      {list?.facts[0] && (
        <section class="panel">
          <h2 class="list-head">
            {list.title} <span class="count">{count}</span>
          </h2>
          <ul class="rows">
            {list.facts.map((fact) => (
              <FactRow key={fact.id} fact={fact} aside={fact.status && <StatusLabel status={fact.status} />}>
                <div class="row-notes">
                  <span class="path">{fact.sources[0]}</span>
                  <span class="why" lang="en">
                    {reasons.get(fact.id)}
                  </span>
                </div>
                <MoreWords fact={fact} />
              </FactRow>
            ))}
          </ul>
        </section>
      )}
      <Passages passages={passages} />
      {(page > 1 || Boolean(omitted)) && (
        <div class="form-end">
          <Button disabled={page === 1} onClick={() => onPage(page - 1)}>
            {t.common.previous}
          </Button>
          <Button disabled={!omitted} onClick={() => onPage(page + 1)}>
            {t.common.next}
          </Button>
        </div>
      )}
      <details open={!count && !file?.lines.length}>
        <summary>{t.try.exact}</summary>
        <Snippet title={tool} text={exact} />
      </details>
    </div>
  );
}
