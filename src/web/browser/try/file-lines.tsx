import { useRef } from "preact/hooks";
import type { Answer } from "../api/operations.js";
import { Statement, StatusLabel, TypeLabel, UseLabel } from "../facts/labels.js";
import { useLatest } from "../facts/optimistic.js";
import { useDocumentName } from "../facts/places.js";
import { buildFactHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { ServerText } from "../ui/server-text.js";
import { LineActions } from "./line-actions.js";
import { MoreWords } from "./more-words.js";

export type Line = Answer<"inspectFile">["lines"][number];

/** A line keeps its first position, so that a correction doesn't shift the list under the pointer. */
interface Row extends Line {
  wasOnPage: boolean;
  isOnPage: boolean;
}

function useSteadyRows(lines: Line[]): Row[] {
  const rows = useRef(new Map<string, Row>()).current;
  for (const row of rows.values()) row.isOnPage = false;
  for (const line of lines) {
    const isOnPage = line.missed === undefined;
    rows.set(line.fact.id, { ...line, isOnPage, wasOnPage: rows.get(line.fact.id)?.wasOnPage ?? isOnPage });
  }
  return [...rows.values()];
}

export function FileLines({ path, lines }: { path: string; lines: Line[] }) {
  const rows = useSteadyRows(lines);
  const lists = [
    { title: t.try.onPage, rows: rows.filter(({ wasOnPage }) => wasOnPage) },
    { title: t.try.missed, rows: rows.filter(({ wasOnPage }) => !wasOnPage) },
  ];
  return lists
    .filter(({ rows }) => rows.length > 0)
    .map(({ title, rows }) => (
      <section key={title} class="panel">
        <h2 class="list-head">{title}</h2>
        <ul class="rows">
          {rows.map((row) => (
            <LineRow key={row.fact.id} path={path} row={row} />
          ))}
        </ul>
      </section>
    ));
}

function LineRow({ path, row }: { path: string; row: Row }) {
  const { may, language } = useClient();
  const nameDocument = useDocumentName();
  const fact = useLatest()(row.fact);
  const { glob, missed, isOnPage, wasOnPage } = row;
  const [place] = fact.provenance;
  return (
    <li class={isOnPage || !wasOnPage ? "file-line" : "file-line is-off"}>
      <a href={buildFactHref(fact.id)} lang={language}>
        <Statement text={fact.statement} />
      </a>
      <p class="row-notes why">
        {missed && !wasOnPage ? (
          t.try.misses[missed]
        ) : (
          <span>
            {glob ? <code>{glob}</code> : fact.scope.length === 0 && <strong>{t.facts.everywhere}</strong>}{" "}
            <ServerText text={fact.scope_reason} />
          </span>
        )}
      </p>
      <MoreWords fact={fact} isFolded />
      <div class="line-end">
        <div class="row-notes">
          <TypeLabel type={fact.type} />
          {isOnPage !== wasOnPage && (
            <span class={isOnPage ? "status proposed" : "status rejected"}>
              {isOnPage ? t.try.nowOn : t.try.nowOff}
            </span>
          )}
          {fact.status !== "candidate" && <StatusLabel status={fact.status} />}
          {fact.use !== "rule" && <UseLabel use={fact.use} />}
          <span class="path">{place ? nameDocument(place) : t.facts.typedBy(fact.added_by ?? "")}</span>
        </div>
        {may.edit && <LineActions path={path} fact={fact} isOnPage={isOnPage} />}
      </div>
    </li>
  );
}
