import { groupBy } from "../common/collections.js";
import { plural } from "../common/text.js";
import type { ClientCard } from "../facts/answers.js";
import { parseHex } from "../facts/id.js";
import type { Fact } from "../facts/schema.js";
import { cutPage, DETAIL_LENGTHS, describeMissingPage, shorten } from "./budget.js";
import { chooseBriefing, type Part } from "./pack/briefing.js";
import { renderCode, renderInline } from "./pack/markdown.js";

const USAGE =
  "These facts come from the client's documents. Never breach a constraint, and name a fact's source when you rely on it. " +
  "Before changing a file, call `conventions` with its path. `fact` quotes the source of an id; `runbook` has a procedure's steps.";

/** Below this cap, the usage advice is left out to make room for facts. */
const ROOMY_CAP = 2000;
/** Details are given while a briefing stays this short. */
const COMFORTABLE_SIZE = 16_000;

interface Item {
  fact: Fact;
  part: Part;
  /** Stands for the repository and the scope, where they are shown. */
  place: string;
}

/** Renders a text, shortened as far as it takes for the result to fit. */
function fitText(text: string, room: number, render: (text: string) => string): string {
  let cut = shorten(text, room);
  while (cut && render(cut).length > room) cut = shorten(cut, Math.floor(cut.length * 0.7));
  return render(cut);
}

function renderHeader({ client, name, mission, description, repos }: ClientCard, cap: number): string {
  const room = Math.min(2000, Math.floor(cap / 16));
  const field = (label: string, text: string) =>
    text.trim() ? `- ${label}: ${fitText(text, room, renderInline)}\n` : "";
  const title = `# Context for ${fitText(name.trim() || client, Math.min(room, 200), renderInline)}\n\n`;
  const card = `- Client: ${renderCode(client)}\n${field("Mission", mission)}${field("Description", description)}`;
  return `${title}${card}${field("Repositories", repos.join(", "))}${cap >= ROOMY_CAP ? `\n${USAGE}\n` : ""}`;
}

function placeHeading({ scope, except, repo }: Fact, room: number): string {
  const leftOut = except ? `, except ${fitText(except.join(", "), room >> 3, renderCode)}` : "";
  const inRepo = `${leftOut}${repo ? ` in ${fitText(repo, room >> 2, renderCode)}` : ""}`;
  let globs = "";
  for (const [at, glob] of scope.entries()) {
    const longer = `${globs}${at > 0 ? ", " : ""}${fitText(glob, room >> 1, renderCode)}`;
    if (longer.length > room >> 1) return `\n### ${globs} and ${scope.length - at} more${inRepo}\n\n`;
    globs = longer;
  }
  return `\n### ${globs || "Everywhere"}${inRepo}\n\n`;
}

function renderHeadings(item: Item, previous: Item | undefined, room: number): string {
  const isSamePart = previous?.part === item.part;
  if (isSamePart && previous.place === item.place) return "";
  return `${isSamePart ? "" : `\n## ${item.part.title}\n`}${item.place ? placeHeading(item.fact, room) : "\n"}`;
}

function renderLine({ id, type, statement, status, sources, steps, conflicts, drift }: Fact, room: number): string {
  const [source, ...others] = sources;
  const [conflict] = conflicts ?? [];
  const notes = [
    type === "constraint" || type === "pitfall" ? type : "",
    steps?.length ? plural(steps.length, "step") : "",
    status === "approved" ? "approved" : "",
    drift ? "may be out of date" : "",
    conflict ? `may conflict with ${renderCode(parseHex(conflict) ?? conflict)}` : "",
    source ? `${fitText(source, room >> 2, renderCode)}${others.length > 0 ? ` and ${others.length} more` : ""}` : "",
    renderCode(id),
  ];
  const end = ` (${notes.filter(Boolean).join("; ")})\n`;
  return `- ${fitText(statement, room - end.length - 2, renderInline)}${end}`;
}

function renderDetail({ detail }: Fact, length: number): string {
  const text = renderInline(shorten(detail, length));
  return text ? `  ${text}\n` : "";
}

function renderFooter(page: number, shown: number, omitted: number): string {
  const rest =
    omitted > 0
      ? `${omitted} omitted: call \`context_pack\` with \`page\` ${page + 1} for more.`
      : "None is omitted after it.";
  return `\n---\n\nPage ${page} holds ${plural(shown, "fact")}. ${rest}\n`;
}

/** Within a part, the facts of one scope stand together, and the scopes with most facts come first. */
function arrange(part: Part): Item[] {
  const toScopeKey = ({ repo = "", scope, except = [] }: Fact) =>
    part.showsScopes || repo ? JSON.stringify([repo, scope, except]) : "";
  const places = [...groupBy(part.facts, toScopeKey)].sort(
    ([a, ofA], [b, ofB]) => Number(b === "") - Number(a === "") || ofB.length - ofA.length,
  );
  return places.flatMap(([place, facts]) => facts.map((fact) => ({ fact, part, place })));
}

/** One page of Markdown that briefs an agent on a client, at most `cap` characters long. */
export function buildContextPack(
  card: ClientCard,
  served: Fact[],
  { page = 1, cap }: { page?: number; cap: number },
): string {
  const header = renderHeader(card, cap);
  if (served.length === 0)
    return `${header}\nThis client serves no facts yet: ingest its documents, or approve some.\n`;

  const { briefing, rest } = chooseBriefing(served);
  const headingRoom = Math.min(1200, Math.floor(cap / 8));
  const frame = header.length + renderFooter(served.length, served.length, served.length).length;
  // A page's first fact repeats the headings that the previous page opened; their fixed words take under 64 characters.
  const room = cap - frame - (headingRoom + 64);
  const paginate = (all: Item[], number: number) =>
    cutPage(
      all,
      number,
      room,
      (item, at) => renderHeadings(item, all[at - 1], headingRoom).length + renderLine(item.fact, room).length,
    );

  const [chosen, others] = [briefing.flatMap(arrange), rest.flatMap(arrange)];
  const opening = paginate(chosen, page);
  const { items, omitted, lastPage } = opening.lastPage
    ? { ...paginate(others, page - opening.lastPage), ...(others.length === 0 && { lastPage: 0 }) }
    : { ...opening, omitted: opening.omitted + others.length };
  if (lastPage !== undefined)
    return `${header}\n---\n\n${describeMissingPage(page, lastPage + (opening.lastPage ?? 0))}\n`;

  const lines = items.map((item, at) => ({
    fact: item.fact,
    text: renderHeadings(item, items[at - 1], headingRoom) + renderLine(item.fact, room),
  }));
  const render = (detailLength: number) => {
    const body = lines.map(({ fact, text }) => text + renderDetail(fact, detailLength)).join("");
    return header + body + renderFooter(page, items.length, omitted);
  };

  let pack = render(0);
  for (const length of DETAIL_LENGTHS) {
    const fuller = render(length);
    if (fuller.length > (opening.lastPage ? cap : Math.min(cap, COMFORTABLE_SIZE))) break;
    pack = fuller;
  }
  return pack;
}
