// AIM's search beside MiniSearch, in one process, on the facts and the labelled queries of whole repositories.
import { stemmer as stemEnglish } from "@orama/stemmers/english";
import { stemmer as stemFrench } from "@orama/stemmers/french";
import MiniSearch from "minisearch";
import { Matcher } from "../../evaluation/matching.js";
import { fold } from "../../src/common/text.js";
import type { Fact } from "../../src/facts/schema.js";
import { searchFacts } from "../../src/retrieval/search/answer.js";
import { STOP_WORDS } from "../../src/retrieval/search/common-words.js";
import { openCatalog } from "../../src/services/answers.js";
import { inTurns, report, shown } from "../support/figures.js";
import { ingestLabelled } from "../support/repositories.js";

const TOP = 5;
const REPEATS = 5;

/** MiniSearch with all that it can be given of AIM's: the same fields and weights, stop words and stemmers. */
function indexWithMiniSearch(facts: Fact[], language: string) {
  const stem = language === "fr" ? stemFrench : stemEnglish;
  const index = new MiniSearch({
    fields: ["statement", "headings", "detail", "tags"],
    tokenize: (text) => text.match(/[\p{L}\p{N}]+/gu) ?? [],
    processTerm: (word) => (STOP_WORDS.has(fold(word)) ? null : fold(stem(word.toLowerCase()))),
    searchOptions: { boost: { headings: 0.7, detail: 0.35, tags: 0.3 } },
  });
  index.addAll(
    facts.map(({ id, statement, headings, detail, steps = [], tags, sources }) => ({
      id,
      statement,
      headings: headings.join(" "),
      detail: [detail, ...steps].join(" "),
      tags: [...tags, ...sources].join(" "),
    })),
  );
  return index;
}

function measureCpu(work: () => void) {
  const before = process.cpuUsage();
  for (let repeat = 0; repeat < REPEATS; repeat++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / REPEATS;
}

export async function search(section, options) {
  const { app, repositories } = await ingestLabelled(section, options);
  if (repositories.length === 0) return;
  const totals = {};
  let queries = 0;

  for (const { labels, folder } of repositories) {
    const client = labels.name;
    const catalog = await openCatalog(app.context, client);
    const { served } = catalog;
    const { language } = catalog.client;
    const [index, documents] = [await catalog.searchIndex(), await app.aim.catalogs.documents.get(catalog.client)];
    const rival = indexWithMiniSearch([...served.values()], language);
    const engines = {
      facts: (query) => ({ results: index.find(query, served, TOP) }),
      whole: (query) => searchFacts(index, served, { query, limit: TOP, language, cap: 24_000, documents }),
      exact: (query) => ({ results: rival.search(query).slice(0, TOP) }),
      fuzzy: (query) => ({ results: rival.search(query, { prefix: true, fuzzy: 0.2 }).slice(0, TOP) }),
    };

    const timers = Object.entries(engines).map(([name, ask]) => [
      name,
      async () => measureCpu(() => labels.queries.map(({ query }) => ask(query))),
    ]);
    const times = await inTurns(5, Object.fromEntries(timers));
    const matcher = new Matcher(folder);
    for (const [name, ask] of Object.entries(engines)) {
      totals[name] ??= { answered: 0, time: 0 };
      totals[name].time += times[name];
      for (const { query, answers } of labels.queries) {
        const { results, passages = [] } = ask(query);
        const facts = await Promise.all(results.map(({ id }) => app.call("showFact", { client, id })));
        const quotes = [...facts.flatMap(({ provenance }) => provenance), ...passages];
        if (quotes.some((quote) => answers.some((place) => matcher.matches(quote, place)))) totals[name].answered++;
      }
    }
    queries += labels.queries.length;
  }

  const titles = {
    facts: "AIM, facts alone",
    whole: "AIM, with documents and passages",
    exact: "MiniSearch",
    fuzzy: "MiniSearch, with prefixes and typos",
  };
  for (const [name, title] of Object.entries(titles)) {
    const { answered, time } = totals[name];
    const basis = `${answered} of ${queries}, in ${shown(time / queries)} µs of processor time a query`;
    report(`${title}: share of queries answered`, answered / queries, {}, basis);
  }
}
