import { replaceHidden } from "./site-syntax.js";
import { findClosedTags, isMarkup, parseTag, Visibility } from "./tags.js";

/** No stored text holds this character. */
export const UNSEEN = "\0";

const MARK = /`[^`]+`|<!--[\s\S]*?(?:-->|$)|\{\/\*[^*]{0,500}\*\/\}|~~(?=\S)[^~]+~~|</g;

/** One block's source with `UNSEEN` in place of each character that is commented, struck out or hidden. */
export function blankUnseen(written: string): string {
  const source = replaceHidden(written, (hidden) => UNSEEN.repeat(hidden.length));
  const visibility = new Visibility();
  const closed = findClosedTags(source);
  const pieces: string[] = [];
  let at = 0;
  const take = (end: number, isUnseen: boolean) => {
    pieces.push(isUnseen ? UNSEEN.repeat(end - at) : source.slice(at, end));
    at = end;
  };

  for (const { 0: mark, index } of source.matchAll(MARK)) {
    if (index < at || mark.startsWith("`")) continue;
    take(index, visibility.hidden);
    const tag = parseTag(source, index);
    if (mark !== "<") take(index + mark.length, true);
    else if (tag && isMarkup(tag, closed)) take(index + tag.length, visibility.pass(tag));
  }
  take(source.length, visibility.hidden);
  return pieces.join("");
}
