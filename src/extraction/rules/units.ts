import type { Block, List, Paragraph } from "../../documents/model.js";
import { CODE } from "../cues/words.js";
import { introduces, reverses } from "../lead-in.js";
import { findTopics } from "../topics.js";
import { mentionsCommand } from "./commands.js";
import { complete, headOf } from "./enumeration.js";
import { forbids, laysDown, type Prose, type ProseReader, prescribes, type Sentence, says } from "./prose.js";
import { isRuleBook, type Role, roleOf, type Setting } from "./setting.js";
import { rowsOf } from "./tables.js";
import type { Surroundings, Unit } from "./unit.js";

const FOLLOWING = 6;
const EARLIER = 8;
const MAX_CAPTION = 50;
const MAX_LEAD_IN = 600;
/** A line such as "Example" or "Status: accepted" says nothing of the text further down. */
const PASSING_ROLES = new Set<Role | undefined>(["task", "example", "reference", "status"]);

export function unitsOf(setting: Setting, read: ProseReader): Unit[] {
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
      const previous = before?.kind === "paragraph" ? read(endOf(before)) : undefined;
      const intro = before?.kind === "paragraph" && (previous === bullet || introduces(before)) ? previous : undefined;
      if (block?.kind === "list") visitList(block, within(around, bullet, intro));
      else if (block?.kind === "callout") visit(block.blocks, { ...within(around, bullet), callout: block.label });
      else if (block?.kind === "table") for (const row of rowsOf(block, within(around, intro), read)) units.push(row);
      else if (block?.kind === "paragraph" && block.text) {
        const isBullet = item !== undefined && index === 0;
        if (!item) around = relabelled(around, outer, block, blocks[index + 1]);
        const label = intro && reverses(intro.text) ? intro : undefined;
        const { setting, leadIns, callout } = isBullet ? around : within(around, bullet, label);
        const unit: Unit = {
          setting,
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
            previous ?? (before?.kind === "code" && earlier?.kind === "paragraph" ? read(endOf(earlier)) : undefined),
          following: blocks.slice(index + 1, index + 1 + FOLLOWING),
        };
        if (isBullet) bullet = read(endOf(block));
        else if (announcesTraps(unit)) around = within(outer, read(endOf(block)));
        if (complete(unit, block, read)) index++;
        if (unit.lines === block.lines) unit.span = block.span;
        units.push(unit);
      }
    }
  }

  function visitList(list: List, around: Surroundings): void {
    const heads = list.items.map((item) => read(headOf(item)));
    const tells = isRuleBook(setting) ? prescribes : laysDown;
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

  visit(setting.section.blocks, { setting, leadIns: [] });
  let earlier: Sentence[] = [];
  for (const unit of units) {
    unit.earlier = earlier;
    earlier = earlier.concat(unit.prose.sentences).slice(-EARLIER);
  }
  return withHeading(units, setting, read);
}

/** Every item of a list looks at its lead-in, so a very long one counts by its end. */
function endOf({ text }: Paragraph): string {
  return text.length > MAX_LEAD_IN
    ? text.slice(text.indexOf(" ", text.length - MAX_LEAD_IN) + 1).slice(-MAX_LEAD_IN)
    : text;
}

function within(around: Surroundings, outer: Prose | undefined, inner?: Prose): Surroundings {
  if (!outer && !inner) return around;
  const added = (outer === inner ? [outer] : [outer, inner]).filter((prose) => prose !== undefined);
  return { setting: around.setting, callout: around.callout, leadIns: [...around.leadIns, ...added] };
}

/** A line such as "Decision" or "Known issues:" does a heading's work in documents that have few. */
function relabelled(
  around: Surroundings,
  outer: Surroundings,
  { text }: Paragraph,
  next: Block | undefined,
): Surroundings {
  if (text.length > 40 || /[.!]$/.test(text) || text.split(" ").length > 5 || next?.kind === "code") return around;
  const { setting } = outer;
  const topics = findTopics(text);
  const role = roleOf(topics, setting.role, setting.genre);
  const isHeading = role !== setting.role && !PASSING_ROLES.has(role);
  // A label above a list holds for that list alone, except among the parts of a record.
  const lasts = setting.genre === "record" || (!text.endsWith(":") && next?.kind !== "list");
  return isHeading && lasts
    ? { ...outer, setting: { ...setting, role } }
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
function withHeading(units: Unit[], setting: Setting, read: ProseReader): Unit[] {
  const { heading, blocks, children } = setting.section;
  const prose = read(setting.name);
  const [sentence] = prose.sentences;
  if (!heading || !sentence || prose.length < 3 || setting.name.endsWith("?") || reverses(heading.text)) return units;
  const isOrder = sentence.mood === "rule" && isRuleBook(setting);
  if (!(isOrder || forbids(sentence) || says(prose, "obligation", "advice", "choice")) || setting.genre === "manual")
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
  if (children.length > 0 || units.some(({ prose }) => prose.sentences.some(laysDown))) return units;
  return [
    { setting, leadIns: [], shape: "item", lines: heading.lines, prose, following: blocks.slice(0, FOLLOWING) },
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
