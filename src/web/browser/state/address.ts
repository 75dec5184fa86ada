import { Observable, useObservable } from "./observable.js";
import { keepScroll, restoreScroll } from "./scroll.js";

/** The path under which the server is published, or nothing. */
export const BASE = document.documentElement.dataset.base ?? "";

type Query = Record<string, string | number | undefined>;

const getCurrentUrl = () => new URL(location.href);
const address = new Observable(getCurrentUrl());

/** Browsers drop changes of address that come too fast, so a place in a list is written at a pause. */
const PAUSE_MS = 150;
let unwritten: { query: Query; timer: ReturnType<typeof setTimeout> } | undefined;

function takeUnwritten(): Query | undefined {
  const { query, timer } = unwritten ?? {};
  clearTimeout(timer);
  unwritten = undefined;
  return query;
}

function writePlace(): void {
  const query = takeUnwritten();
  if (query) history.replaceState(history.state, "", buildChangedHref(query));
}

/** Records the position in the page, for Back and for a reload, without rendering again. */
export function notePlace(query: Query): void {
  takeUnwritten();
  unwritten = { query, timer: setTimeout(writePlace, PAUSE_MS) };
}

addEventListener("popstate", () => {
  takeUnwritten();
  address.set(getCurrentUrl());
  restoreScroll();
});

export function navigate(href: string, { replace = false } = {}): void {
  writePlace();
  keepScroll();
  const { pathname } = location;
  history[replace ? "replaceState" : "pushState"](null, "", href);
  if (pathname !== location.pathname) scrollTo(0, 0);
  address.set(getCurrentUrl());
}

function withQuery(path: string, query: Query): string {
  const fields = Object.entries(query).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return fields.length > 0 ? `${path}?${new URLSearchParams(fields)}` : path;
}

/** The present address, with some of its fields changed. */
export const buildChangedHref = (changes: Query) =>
  withQuery(location.pathname, { ...Object.fromEntries(getCurrentUrl().searchParams), ...changes });

export const buildHref = (client: string, page: string, query: Query = {}) =>
  withQuery(`${BASE}/c/${encodeURIComponent(client)}/${page}`, query);

/** An id is `client:type:hex`, and its hex alone finds it. */
export const shortenId = (id: string) => id.slice(id.lastIndexOf(":") + 1);

export const buildFactHref = (id: string) => buildHref(id.slice(0, id.indexOf(":")), `facts/${shortenId(id)}`);

export const openFact = (id: string) => navigate(buildFactHref(id));

export const useAddress = () => useObservable(address);

export function useSegments(): string[] {
  return useAddress().pathname.slice(BASE.length).split("/").filter(Boolean);
}

/** Each change is a step for Back, unless it only `replace`s the last one, as more typing does. */
const changeQuery = (changes: Query, { replace = false } = {}) => navigate(buildChangedHref(changes), { replace });

/** A page's state lives in its address, so that it can be shared and survives a reload. */
export function useQueryFields(): [Record<string, string | undefined>, typeof changeQuery] {
  return [Object.fromEntries(useAddress().searchParams), changeQuery];
}

/** Follows the console's own links without loading a page. */
export function followLinks(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const isPlainClick = event.button === 0 && !(event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!link || !isPlainClick || event.defaultPrevented || link.target || link.hash || link.download) return;
  event.preventDefault();
  navigate(link.href);
}
