// The browser would restore the scroll at once, when the page is still too short for it.
history.scrollRestoration = "manual";

const TIMEOUT_MS = 5000;
let stopRestoring = () => {};

export function keepScroll(): void {
  stopRestoring();
  history.replaceState({ scrollY }, "");
}

/** Goes back to the kept position as the page grows, until it is reached or the person takes over. */
export function restoreScroll(): void {
  stopRestoring();
  const top: number = history.state?.scrollY ?? 0;
  const listening = new AbortController();
  const watcher = new ResizeObserver(() => scrollTo(0, top));
  const timer = setTimeout(() => stopRestoring(), TIMEOUT_MS);
  stopRestoring = () => {
    clearTimeout(timer);
    watcher.disconnect();
    listening.abort();
  };
  watcher.observe(document.body);
  for (const type of ["wheel", "keydown", "pointerdown"]) addEventListener(type, stopRestoring, listening);
}

addEventListener("beforeunload", keepScroll);
if (history.state?.scrollY) restoreScroll();
