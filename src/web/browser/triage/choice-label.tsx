import { t } from "../texts.js";

/** A kind or a use, with a dot that says whether it reaches the first pages. With no `name`, there are several. */
export function ChoiceLabel({ name, isAside }: { name?: string; isAside: boolean }) {
  return <span class={`kind ${!name ? "is-mixed" : isAside ? "is-aside" : ""}`}>{name ?? t.triage.mixed}</span>;
}
