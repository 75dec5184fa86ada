import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { type Browser, chromium } from "playwright-core";
import { startAim } from "../../support/aim.js";
import { guide, quoting } from "../../support/documents.js";
import { programPath } from "../../support/needs.js";

const PATIENCE_MS = 60_000;
// Each profile's window would otherwise load two pages of its own, for an address bar that nobody sees.
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"];

export const app = await startAim(test);
export const { url } = await app.serve();

export const SCENARIOS = new Map();

let browser: Promise<Browser> | undefined;
test.after(async () => (await browser)?.close());

/**
 * Adds a test that is given `visit(address, { key, ...options })`, which opens a page in a profile of its own, signed in if
 * there is a key. Any exception in a page, and any breach of its security policy, fails the test.
 */
export function inChromium(name, body) {
  SCENARIOS.set(name, async (t) => {
    browser ??= chromium.launch({ executablePath: programPath("chromium"), args: FLAGS });
    const faults = [];
    async function visit(address, { key = undefined, ...options } = {}) {
      const target = new URL(address, url);
      const profile = await (await browser).newContext({ locale: "en-GB", ...options });
      t.after(() => profile.close());
      profile.setDefaultTimeout(PATIENCE_MS);
      profile.on("weberror", (fault) => faults.push(fault.error().stack));
      profile.on("console", (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
      if (key) await profile.request.post(`${target.origin}/console/session`, { data: { key } });
      const page = await profile.newPage();
      await page.goto(target.href);
      return page;
    }
    await body(visit, t);
    assert.deepEqual(faults, []);
  });
}

/** The console shows a change before the server has it, so what is stored is read until it agrees. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    if (isDeepStrictEqual(await read(), expected)) return;
    await sleep(20);
  }
  assert.deepEqual(await read(), expected);
}

export const RULES = [
  "Never deploy on a Friday.",
  "Commit messages must start with the ticket number.",
  "Never call `panic` in `api/**/*.go`; return the error instead.",
];

/** A client, with the key of someone named after it who has that role. */
export async function clientOf(client, files = { "guide.md": guide(...RULES) }, role = "editor") {
  const folder = await app.addClient(client, files);
  return {
    folder,
    key: await app.keyFor(`${client}-${role}`, { [client]: role }),
    fact: async (words) => quoting(await app.facts(client), words),
    /** In reading order. */
    statuses: async () => (await app.facts(client)).map(({ status }) => status),
  };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const link = (within, name) => within.getByRole("link", { name, exact: true });
export const sees = (within, text) => within.getByText(text).first().waitFor();
export const textsOf = (page, selector) => () => page.locator(selector).allTextContents();

/** Waits until the fact in hand says these words, and its document marks them. */
export async function inHand(page, words) {
  await page.locator(".statement", { hasText: words }).waitFor();
  await page.locator("mark", { hasText: words }).waitFor();
}

/** As from a file manager: a page's own script cannot drop a folder. */
export async function drop(page, files) {
  const { x, y } = await page.locator(".drop-zone strong").boundingBox();
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devTools.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
}

/** Keeps the page's requests of one method from the server, until the function that it gives is called. */
export async function holdRequests(page, method) {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/api/**", async (route) => {
    if (route.request().method() === method) await released;
    await route.continue();
  });
  return release;
}

/** The queue in reading order, which tests can count on. */
export const queueOf = (client) => `/c/${client}/review?order=document`;
