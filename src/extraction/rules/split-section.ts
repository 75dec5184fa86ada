import type { Block, List, Paragraph } from "../../documents/model.js";
import { CODE } from "../cues/words.js";
import { introduces, reverses } from "../lead-in.js";
import { findTopics } from "../topics.js";
import { mentionsCommand } from "./commands.js";
import { complete, readItemHead } from "./enumeration.js";
import { forbids, hasCue, type Prose, type ProseReader, prescribes, type Sentence, statesRule } from "./prose.js";
import { classifyHeading, isRuleBook, type Role, type SectionContext } from "./section-context.js";
import { readRows } from "./tables.js";
import type { Surroundings, Unit } from "./unit.js";

const FOLLOWING = 6;
const EARLIER = 8;
const MAX_CAPTION = 50;
const MAX_LEAD_IN = 600;
/** A label such as "Example" or "Status: accepted" doesn't set the role of the text further down. */
const LOCAL_ROLES = new Set<Role | undefined>(["task", "example", "reference", "status"]);

export function splitIntoUnits(context: SectionContext, read: ProseReader): Unit[] {
  const units: Unit[] = [];

  function visit(
    blocks: Block[],
    outer: Surroundings,
    item?: Pick<Unit, "shape" | "peers" | "isCatalogue" | "isOrdered">,
  ): void {
    let around = outer;
    let bullet: Prose | undefined;
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index];
      const before = blocks[index - 1];
      const earlier = blocks[index - 2];
      const previous = before?.kind === "paragraph" ? read(keepEnd(before)) : undefined;
      const intro = before?.kind === "paragraph" && (previous === bullet || introduces(before)) ? previous : undefined;
      if (block?.kind === "list") visitList(block, addLeadIns(around, bullet, intro));
      else if (block?.kind === "callout") visit(block.blocks, { ...addLeadIns(around, bullet), callout: block.label });
      else if (block?.kind === "table")
        for (const row of readRows(block, addLeadIns(around, intro), read)) units.push(row);
      else if (block?.kind === "paragraph" && block.text) {
        const isBullet = item !== undefined && index === 0;
        if (!item) around = applyLabel(around, outer, block, blocks[index + 1]);
        const label = intro && reverses(intro.text) ? intro : undefined;
        const { context, leadIns, callout } = isBullet ? around : addLeadIns(around, bullet, label);
        const unit: Unit = {
          context,
          leadIns,
          callout,
          shape: isBullet ? item.shape : "paragraph",
          peers: isBullet ? item.peers : 0,
          isCatalogue: isBullet && item.isCatalogue,
          isOrdered: item?.isOrdered,
          lines: block.lines,
          prose: read(withLabelClosed(block)),
          isLink: isLink(block),
          isCaption: !isBullet && isCaption(block) && blocks[index + 1]?.kind === "paragraph",
          previous:
            previous ?? (before?.kind === "code" && earlier?.kind === "paragraph" ? read(keepEnd(earlier)) : undefined),
          following: blocks.slice(index + 1, index + 1 + FOLLOWING),
        };
        if (isBullet) bullet = read(keepEnd(block));
        else if (announcesTraps(unit)) around = addLeadIns(outer, read(keepEnd(block)));
        if (complete(unit, block, read)) index++;
        if (unit.lines === block.lines) unit.span = block.span;
        units.push(unit);
      }
    }
  }

  function visitList(list: List, around: Surroundings): void {
    const heads = list.items.map((item) => read(readItemHead(item)));
    const tells = isRuleBook(context) ? prescribes : statesRule;
    const peers = heads.filter(({ sentences }) => sentences.some(tells)).length / heads.length;
    const entries = heads.filter(({ sentences }) => sentences[0]?.words[0] === CODE).length;
    const isCatalogue =
      heads.length > 1 && entries * 3 >= heads.length * 2 && !heads.some(({ text }) => mentionsCommand(text));
    for (const item of list.items) {
      visit(item.blocks, around, {
        shape: item.checked === undefined ? "item" : "check",
        peers,
        isCatalogue,
        isOrdered: list.start !== undefined,
      });
    }
  }

  visit(context.section.blocks, { context, leadIns: [] });
  let earlier: Sentence[] = [];
  for (const unit of units) {
    unit.earlier = earlier;
    earlier = earlier.concat(unit.prose.sentences).slice(-EARLIER);
  }
  return withHeading(units, context, read);
}

/** Every item of a list reads its lead-in, so only the end of a very long one is kept. */
function keepEnd({ text }: Paragraph): string {
  return text.length > MAX_LEAD_IN
    ? text.slice(text.indexOf(" ", text.length - MAX_LEAD_IN) + 1).slice(-MAX_LEAD_IN)
    : text;
}

function addLeadIns(around: Surroundings, outer: Prose | undefined, inner?: Prose): Surroundings {
  if (!outer && !inner) return around;
  const added = (outer === inner ? [outer] : [outer, inner]).filter((prose) => prose !== undefined);
  return { context: around.context, callout: around.callout, leadIns: [...around.leadIns, ...added] };
}

/** A line such as "Decision" or "Known issues:" acts as a heading in documents that have few. */
function applyLabel(
  around: Surroundings,
  outer: Surroundings,
  { text }: Paragraph,
  next: Block | undefined,
): Surroundings {
  if (text.length > 40 || /[.!]$/.test(text) || text.split(" ").length > 5 || next?.kind === "code") return around;
  const { context } = outer;
  const topics = findTopics(text);
  const role = classifyHeading(topics, context.role, context.genre);
  const isHeading = role !== context.role && !LOCAL_ROLES.has(role);
  // A label above a list holds for that list alone, except among the parts of a record.
  const lasts = context.genre === "record" || (!text.endsWith(":") && next?.kind !== "list");
  return isHeading && lasts
    ? { ...outer, context: { ...context, role } }
    : topics.size > 0 || text.endsWith(":")
      ? outer
      : around;
}

/** "Below are some pitfalls." holds for the paragraphs after it. */
function announcesTraps({ prose, following }: Unit): boolean {
  const last = prose.sentences.at(-1);
  const announces = last?.cues.has("forward") || last?.cues.has("announcement");
  return following[0]?.kind === "paragraph" && announces === true && findTopics(last?.text ?? "").has("traps");
}

/** A heading such as "Never mock the database" is the rule, and what follows explains it. */
function withHeading(units: Unit[], context: SectionContext, read: ProseReader): Unit[] {
  const { heading, blocks, children } = context.section;
  const prose = read(context.name);
  const [sentence] = prose.sentences;
  if (!heading || !sentence || prose.length < 3 || context.name.endsWith("?") || reverses(heading.text)) return units;
  const isOrder = sentence.mood === "rule" && isRuleBook(context);
  if (!(isOrder || forbids(sentence) || hasCue(prose, "obligation", "advice", "choice")) || context.genre === "manual")
    return units;

  const [first] = units;
  if (
    first?.shape === "paragraph" &&
    first.lines[0] === blocks[0]?.lines[0] &&
    first.prose.length > 5 &&
    first.prose.sentences.length > Number(first.opensList ?? 0)
  ) {
    first.underRule = true;
    return units;
  }
  if (children.length > 0 || units.some(({ prose }) => prose.sentences.some(statesRule))) return units;
  return [
    { context, leadIns: [], shape: "item", lines: heading.lines, prose, following: blocks.slice(0, FOLLOWING) },
    ...units,
  ];
}

/** A bold label on a line of its own runs into the sentence below it, with no sign between them. */
function withLabelClosed({ text, strong: [label = ""] }: Paragraph): string {
  const runsOn =
    label.includes(" ") &&
    /[a-zà-ÿ]$/.test(label) &&
    text.startsWith(label) &&
    /^ (?:[A-ZÀ-Ý][A-Za-zà-ÿ'’]* [a-zà-ÿ]|(?:An?|The|Une?|Les?|La) )/.test(text.slice(label.length, label.length + 30));
  return runsOn ? `${label}.${text.slice(label.length)}` : text;
}

function isCaption({ text, strong }: Paragraph): boolean {
  return strong[0] === text && text.length <= MAX_CAPTION && !/[.!]$/.test(text);
}

function isLink({ text, links }: Paragraph): boolean {
  if (/^https?:\S+$/.test(text)) return true;
  const linked = links.reduce((sum, { label }) => sum + label.length, 0);
  return linked > 0 && text.length - linked < 4;
}
