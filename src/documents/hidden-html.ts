/** Elements whose content a browser doesn't show as the page's text, or shows as struck out. */
const UNSHOWN = new Set(
  "script style template noscript head iframe object svg canvas audio video textarea select del s strike".split(" "),
);
const HIDING_STYLE =
  /display ?: ?none|visibility ?: ?(?:hidden|collapse)|(?:font-size|opacity) ?: ?0(?:\.0+)?(?:px|pt|r?em|%)? ?(?:[;!,}]|$)|(?:left|top|text-indent) ?: ?-\d{4}|(?:^|[; ])color ?: ?transparent|line-through/;
const HIDING_CLASS = /(?:^|\s)(?:hidden|sr-only|visually-hidden|d-none|line-through)(?:\s|$)/;

export function isHidden(name: string, attribute: (name: string) => string | undefined): boolean {
  if (UNSHOWN.has(name) || attribute("hidden") !== undefined || attribute("aria-hidden") === "true") return true;
  const style = attribute("style")?.toLowerCase().replace(/["']/g, "").replace(/\s+/g, " ");
  return HIDING_STYLE.test(style ?? "") || HIDING_CLASS.test(attribute("class") ?? "");
}
