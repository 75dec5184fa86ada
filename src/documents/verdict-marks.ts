// A cross or a tick may be all that says whether something is allowed. Each way of drawing one gives the same character.

export const CROSS = "❌";
export const TICK = "✅";

const NAMES_BY_MARK = {
  [CROSS]: `x cross crossmark cross-mark red-cross red-x times xmark close cancel error no non ko ban forbidden prohibited
    interdit no-entry no-entry-sign thumbs-down thumbsdown -1 heavy-multiplication-x negative-squared-cross-mark`,
  [TICK]: `tick check checkmark check-mark check-mark-button white-check-mark heavy-check-mark yes oui ok thumbs-up
    thumbsup +1`,
};
const MARKS = new Map(
  Object.entries(NAMES_BY_MARK).flatMap(([mark, names]) => names.split(/\s+/).map((name) => [name, mark] as const)),
);
const ICON_CLASS = /(?:^|\s)(?:fa|bi|mdi|octicon|glyphicon|lucide|icon|emoticon)-([\w-]+)/g;
const ICON_SET = /^(?:material|octicons|fontawesome-(?:solid|regular))-/;
const ICON_SHAPE = /^(?:circle|square)-|(?:-(?:circle|square|outline|fill|thick|bold|lg|\d\d))+$/g;
const RARE_CROSS = /[✕✖❎☓🗙🗴🗶]\ufe0f?/gu;
/** Outside code, which the first alternative steps over. */
const SHORTCODE = /`[^`]*`|(?<![\w:]):([\w+-]{1,40}):(?![\w:])/g;

/** The mark that an emoji's or an icon's name stands for: `no_entry`, `(error)`, `material-close-circle`. */
export function findMarkByName(name: string): string | undefined {
  const plain = name.toLowerCase().replace(/[():]/g, "").trim().replace(/[ _]/g, "-");
  return MARKS.get(plain.replace(ICON_SET, "").replace(ICON_SHAPE, ""));
}

/** The mark that a picture or an empty element draws, by its label, its file name or its icon font's class. */
export function findMarkOfIcon(attribute: (name: string) => string | undefined): string | undefined {
  const label = attribute("alt") || attribute("aria-label") || "";
  if (/^[❌✗✘✖❎🚫⛔👎]\ufe0f?$/u.test(label)) return CROSS;
  if (/^[✅✔✓👍]\ufe0f?$/u.test(label)) return TICK;
  const file = /([\w-]{1,40})\.(?:png|svg|gif)$/i.exec(attribute("src")?.slice(-50) ?? "")?.[1] ?? "";
  const classes = Array.from((attribute("class") ?? "").matchAll(ICON_CLASS), ([, name = ""]) => name);
  // A screenshot may well be called `error.png`, or `x.png`.
  const names = /^(?:error|close|cancel|check|ok|x)$/i.test(file) ? [] : [label, file];
  return [...names, ...classes].map(findMarkByName).find(Boolean);
}

export function unifyMarks(text: string): string {
  return text.replace(RARE_CROSS, CROSS).replace(SHORTCODE, (found, name) => (name && findMarkByName(name)) || found);
}

/** The names of the components, shortcodes and classes that frame what not to do. */
export function namesBan(name: string): boolean {
  return /^(?:don['’]?ts?|do-?not|bad|wrong|incorrect|avoid|anti-?pattern)(?:-?(?:example|practice|block|card))?$/i.test(
    name,
  );
}
