// One file, so that every test of the console shares one browser.
import "./chromium/sign-in.js";
import "./chromium/review.js";
import "./chromium/drift.js";
import "./chromium/together.js";
import "./chromium/documents.js";
import "./chromium/uploads.js";
import "./chromium/kept-work.js";
import "./chromium/wording.js";
import "./chromium/pages.js";
import "./chromium/triage.js";
import "./chromium/corrections.js";
import "./chromium/curated.js";
import "./chromium/settings.js";
import "./chromium/first-run.js";
import "./chromium/syncs.js";
import "./chromium/accessibility.js";
import { describe, test } from "node:test";
import { needs } from "../support/needs.js";
import { SCENARIOS } from "./chromium/support.js";

// Each has a client of its own, and spends much of its time waiting for the page.
describe("the console in Chromium", { concurrency: 2 }, () => {
  for (const [name, scenario] of SCENARIOS) test(name, needs("chromium"), scenario);
});
