import type { ClientsAnswer } from "../facts/answers.js";
import type { WholeFact } from "../facts/schema.js";
import { measureSize, startWithin } from "./budget.js";

/** Drops the detail and the changes, then the later provenances. The statement, the steps and the first quote stay whole. */
export function fitFact(fact: WholeFact, cap: number): WholeFact {
  if (measureSize(fact) <= cap) return fact;

  const hint = `Shortened to fit. The console and the REST API have its detail and its ${fact.provenance.length} provenances.`;
  const [first, ...others] = fact.provenance;
  const least = {
    ...fact,
    hint,
    detail: "",
    changes: undefined,
    held_back: undefined,
    sources: fact.sources.slice(0, 1),
    provenance: first ? [first] : [],
  };
  const sized = others.map((place) => ({ place, listed: place.document }));
  const provenance = [...least.provenance, ...startWithin(sized, cap - measureSize(least)).map(({ place }) => place)];
  return { ...least, provenance, sources: first ? [...new Set(provenance.map(({ document }) => document))] : [] };
}

/** Drops the descriptions, then the missions, then the last clients. */
export function fitClients(answer: ClientsAnswer, cap: number): ClientsAnswer {
  if (measureSize(answer) <= cap) return answer;

  const hint = "Shortened to fit: `context_pack` describes a client in full, and an omitted one can be asked by name.";
  const brief = answer.clients.map((card) => ({ ...card, description: "" }));
  if (measureSize({ clients: brief, hint }) <= cap) return { clients: brief, hint };

  const bare = brief.map((card) => ({ ...card, mission: "" }));
  const clients = startWithin(bare, cap - measureSize({ clients: [], omitted: bare.length, hint }));
  return { clients, omitted: bare.length - clients.length, hint };
}
