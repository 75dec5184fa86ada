import { Prose } from "../document/block-view.js";
import { Steps } from "../facts/fact-card.js";
import { FactRow } from "../facts/fact-row.js";
import { StatusLabel } from "../facts/labels.js";
import { formatNumber } from "../format.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Snippet } from "../ui/snippet.js";
import { Banner } from "../ui/states.js";
import type { Reply, Tool } from "./ask.js";

/** A rule of thumb, which the page presents as one. */
const CHARACTERS_PER_TOKEN = 4;

interface Props {
  tool: Tool;
  reply: Reply;
  page: number;
  onPage(page: number): void;
}

export function ReplyView({ tool, reply: { exact, groups, reasons, hint, omitted }, page, onPage }: Props) {
  const filled = groups.filter(({ facts }) => facts.length > 0);
  const count = filled.flatMap(({ facts }) => facts).length;
  const figures: [string, string][] = [
    [formatNumber(exact.length), t.try.characters],
    [`≈ ${formatNumber(Math.round(exact.length / CHARACTERS_PER_TOKEN))}`, t.try.tokens],
  ];
  if (groups.length > 0) figures.unshift([formatNumber(count), t.try.facts(count)]);
  if (omitted) figures.push([formatNumber(omitted), t.try.omitted]);

  return (
    <div class="stack">
      <div class="figures panel" role="status">
        {figures.map(([figure, label]) => (
          <p key={label} class="figure">
            <strong>{figure}</strong> {label}
          </p>
        ))}
      </div>
      {hint && (
        <Banner tone="info">
          {t.try.hint} <span lang="en">{hint}</span>
        </Banner>
      )}
      {filled.map(({ title, facts }) => (
        <section key={title} class="panel">
          <h2 class="list-head">
            {title} <span class="count">{facts.length}</span>
          </h2>
          <ul class="rows">
            {facts.map((fact) => (
              <FactRow key={fact.id} fact={fact} aside={fact.status && <StatusLabel status={fact.status} />}>
                <div class="row-notes">
                  <span class="path">{fact.sources[0]}</span>
                  <span class="why" lang="en">
                    {reasons.get(fact.id)}
                  </span>
                </div>
                <Steps steps={fact.steps} />
                {fact.detail && (
                  <details class="row-detail">
                    <summary>{t.fields.detail}</summary>
                    <Prose text={fact.detail} />
                  </details>
                )}
              </FactRow>
            ))}
          </ul>
        </section>
      ))}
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
      <details open={filled.length === 0}>
        <summary>{t.try.exact}</summary>
        <Snippet title={tool} text={exact} />
      </details>
    </div>
  );
}
