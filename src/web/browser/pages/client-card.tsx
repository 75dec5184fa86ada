import type { ClientOverview } from "../api/operations.js";
import { formatNumber } from "../format.js";
import { Initial } from "../shell/logo.js";
import { buildHref } from "../state/address.js";
import { countAwaitingReview, countFacts } from "../state/client.js";
import { t } from "../texts.js";
import { Time } from "../ui/time.js";

const SOURCES_SHOWN = 4;

export function ClientCard({ client }: { client: ClientOverview }) {
  const { client: slug, name, mission, role } = client;
  return (
    <article class="client-card">
      <div class="client-name">
        <Initial name={name} />
        <div>
          <h2>
            <a href={buildHref(slug, role ? "review" : "settings/members")}>{name}</a>
          </h2>
          <p class="muted">{mission || (name !== slug && slug)}</p>
        </div>
        <span class="status">{role ? t.roles[role] : t.roles.admin}</span>
      </div>
      {role ? <Content client={client} /> : <p class="client-next">{t.clients.notMember}</p>}
    </article>
  );
}

function Content({ client }: { client: ClientOverview }) {
  const { client: slug, facts, conflicts = 0, sources = [], role } = client;
  if (countFacts(client) === 0) {
    return (
      <div class="client-next">
        <p>{role === "reader" ? t.facts.noneYetReader : t.facts.noneYetEditor}</p>
        {role !== "reader" && (
          <a class="button" href={buildHref(slug, "documents")}>
            {t.documents.add}
          </a>
        )}
      </div>
    );
  }

  const figures = [
    ["review", t.review.tabs.review, countAwaitingReview(client), buildHref(slug, "review")],
    ["conflicts", t.clients.conflicts(conflicts), conflicts, buildHref(slug, "conflicts")],
    ["stale", t.review.tabs.stale, facts?.stale ?? 0, buildHref(slug, "stale")],
    ["approved", t.clients.approved, facts?.approved ?? 0, buildHref(slug, "facts", { status: "approved" })],
  ] as const;
  return (
    <>
      <div class="figures">
        {figures.map(([kind, label, count, href]) => (
          <a key={kind} class={`figure ${count > 0 ? `has-${kind}` : ""}`} href={href}>
            <strong>{formatNumber(count)}</strong> {label}
          </a>
        ))}
      </div>
      <ul class="client-sources">
        {sources.slice(0, SOURCES_SHOWN).map(({ name, read_at }) => (
          <li key={name}>
            <span class="path">{name}</span>
            <span>
              {t.documents.read} <Time at={read_at} />
            </span>
          </li>
        ))}
        {sources.length > SOURCES_SHOWN && (
          <li>
            <a href={buildHref(slug, "documents")}>{t.clients.allSources(sources.length)}</a>
          </li>
        )}
      </ul>
    </>
  );
}
