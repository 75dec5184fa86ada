import type { Document } from "../../documents/model.js";
import { declareKind, estimateKind, type KindEstimate } from "../../extraction/kind.js";
import { isWithin, type KindChoice } from "../../store/kind-choices.js";

/** A person's choice stands above an agent's, and the nearest folder's above a wider one's. */
export function findChosenKind(path: string, choices: KindChoice[]): KindEstimate | undefined {
  const [choice] = choices
    .filter((one) => isWithin(path, one.path))
    .sort((a, b) => Number(b.chooser === "person") - Number(a.chooser === "person") || b.path.length - a.path.length);
  if (!choice) return undefined;
  const author = choice.chooser === "agent" ? `the agent of ${choice.actor}` : choice.actor;
  return declareKind(
    choice.kind,
    `set by ${author}${choice.path === path ? "" : ` for ${choice.path || "its source"}`}`,
  );
}

export function decideKind(document: Document, choices: KindChoice[]): KindEstimate {
  return findChosenKind(document.path, choices) ?? estimateKind(document);
}
