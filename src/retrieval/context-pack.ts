import { groupBy } from "../common/collections.js";
import { plural } from "../common/text.js";
import type { ClientCard } from "../facts/answers.js";
import { hexOf } from "../facts/id.js";
import type { Fact } from "../facts/schema.js";
import { DETAIL_LENGTHS, pageOf, pastTheEnd, shorten } from "./budget.js";
import { chooseBriefing, type Part } from "./pack/briefing.js";
import { code, inline } from "./pack/markdown.js";

const USAGE =
  "These facts come from the client's documents. Never breach a constraint, and name a fact's source when you rely on it. " +
  "Before changing a file, call `conventions` with its path. `fact` quotes the source of an id; `runbook` has a procedure's steps.";

/** Under this cap, the facts need the room that the advice would take. */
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
function fitted(text: string, room: number, render: (text: string) => string): string {
  let cut = shorten(text, room);
  while (cut && render(cut).length > room) cut = shorten(cut, Math.floor(cut.length * 0.7));
  return render(cut);
}

function headerOf({ client, name, mission, description, repos }: ClientCard, cap: number): string {
  const room = Math.min(2000, Math.floor(cap / 16));
  const field = (label: string, text: string) => (text.trim() ? `- ${label}: ${fitted(text, room, inline)}\n` : "");
  const title = `# Context for ${fitted(name.trim() || client, Math.min(room, 200), inline)}\n\n`;
  const card = `- Client: ${code(client)}\n${field("Mission", mission)}${field("Description", description)}`;
  return `${title}${card}${field("Repositories", repos.join(", "))}${cap >= ROOMY_CAP ? `\n${USAGE}\n` : ""}`;
}

function placeHeading({ scope, except, repo }: Fact, room: number): string {
  const leftOut = except ? `, except ${fitted(except.join(", "), room >> 3, code)}` : "";
  const inRepo = `${leftOut}${repo ? ` in ${fitted(repo, room >> 2, code)}` : ""}`;
  let globs = "";
  for (const [at, glob] of scope.entries()) {
    const longer = `${globs}${at > 0 ? ", " : ""}${fitted(glob, room >> 1, code)}`;
    if (longer.length > room >> 1) return `\n### ${globs} and ${scope.length - at} more${inRepo}\n\n`;
    globs = longer;
  }
  return `\n### ${globs || "Everywhere"}${inRepo}\n\n`;
}

function headingsBefore(item: Item, previous: Item | undefined, room: number): string {
  const isSamePart = previous?.part === item.part;
  if (isSamePart && previous.place === item.place) return "";
  return `${isSamePart ? "" : `\n## ${item.part.title}\n`}${item.place ? placeHeading(item.fact, room) : "\n"}`;
}

function lineOf({ id, type, statement, status, sources, steps, conflicts, drift }: Fact, room: number): string {
  const [source, ...others] = sources;
  const [conflict] = conflicts ?? [];
  const notes = [
    type === "constraint" || type === "pitfall" ? type : "",
    steps?.length ? plural(steps.length, "step") : "",
    status === "approved" ? "approved" : "",
    drift ? "may be out of date" : "",
    conflict ? `may conflict with ${code(hexOf(conflict) ?? conflict)}` : "",
    source ? `${fitted(source, room >> 2, code)}${others.length > 0 ? ` and ${others.length} more` : ""}` : "",
    code(id),
  ];
  const end = ` (${notes.filter(Boolean).join("; ")})\n`;
  return `- ${fitted(statement, room - end.length - 2, inline)}${end}`;
}

function detailOf({ detail }: Fact, length: number): string {
  const text = inline(shorten(detail, length));
  return text ? `  ${text}\n` : "";
}

function footerOf(page: number, shown: number, omitted: number): string {
  const rest =
    omitted > 0
      ? `${omitted} omitted: call \`context_pack\` with \`page\` ${page + 1} for more.`
      : "None is omitted after it.";
  return `\n---\n\nPage ${page} holds ${plural(shown, "fact")}. ${rest}\n`;
}

/** Within a part, the facts of one scope stand together, and the scopes with most facts come first. */
function arrange(part: Part): Item[] {
  const placeOf = ({ repo = "", scope, except = [] }: Fact) =>
    part.showsScopes || repo ? JSON.stringify([repo, scope, except]) : "";
  const places = [...groupBy(part.facts, placeOf)].sort(
    ([a, ofA], [b, ofB]) => Number(b === "") - Number(a === "") || ofB.length - ofA.length,
  );
  return places.flatMap(([place, facts]) => facts.map((fact) => ({ fact, part, place })));
}

/** One page of Markdown that briefs an agent on a client, at most `cap` characters long. */
export function contextPack(
  card: ClientCard,
  served: Fact[],
  { page = 1, cap }: { page?: number; cap: number },
): string {
  const header = headerOf(card, cap);
  if (served.length === 0)
    return `${header}\nThis client serves no facts yet: ingest its documents, or approve some.\n`;

  const { briefing, rest } = chooseBriefing(served);
  const headingRoom = Math.min(1200, Math.floor(cap / 8));
  const frame = header.length + footerOf(served.length, served.length, served.length).length;
  // A page's first fact repeats the headings that the previous page opened; their fixed words take under 64 characters.
  const room = cap - frame - (headingRoom + 64);
  const paginate = (all: Item[], number: number) =>
    pageOf(
      all,
      number,
      room,
      (item, at) => headingsBefore(item, all[at - 1], headingRoom).length + lineOf(item.fact, room).length,
    );

  const [chosen, others] = [briefing.flatMap(arrange), rest.flatMap(arrange)];
  const opening = paginate(chosen, page);
  const { items, omitted, lastPage } = opening.lastPage
    ? { ...paginate(others, page - opening.lastPage), ...(others.length === 0 && { lastPage: 0 }) }
    : { ...opening, omitted: opening.omitted + others.length };
  if (lastPage !== undefined) return `${header}\n---\n\n${pastTheEnd(page, lastPage + (opening.lastPage ?? 0))}\n`;

  const lines = items.map((item, at) => ({
    fact: item.fact,
    text: headingsBefore(item, items[at - 1], headingRoom) + lineOf(item.fact, room),
  }));
  const render = (detailLength: number) => {
    const body = lines.map(({ fact, text }) => text + detailOf(fact, detailLength)).join("");
    return header + body + footerOf(page, items.length, omitted);
  };

  let pack = render(0);
  for (const length of DETAIL_LENGTHS) {
    const fuller = render(length);
    if (fuller.length > (opening.lastPage ? cap : Math.min(cap, COMFORTABLE_SIZE))) break;
    pack = fuller;
  }
  return pack;
}
