// Rules out the scopes that the passage's own words contradict, before the others are ranked.
import { fold } from "../common/text.js";
import { singularize } from "../outline/roles.js";
import type { Candidate } from "./candidates.js";
import type { Estimate } from "./estimate.js";
import { isUsualRole, translate } from "./vocabulary.js";

/** "Controllers must…", "Chaque migration doit…" */
const SUBJECT =
  /^(?:(?:all|every|each|an?|the|les|une?|chaque|tou(?:te)?s les) )?(\w+) (?:must|should|never|always|(?:ne )?doi(?:t|vent))\b/;

export function keepPlausible(candidates: Candidate[], { passage, evidence: { levels, tree } }: Estimate): Candidate[] {
  if (tree) {
    const subject = singularize(SUBJECT.exec(fold(passage.quote).replace(/^\W+/, ""))?.[1] ?? "");
    const roles = [subject, ...translate(subject)].filter(isUsualRole);
    const ofSubject = candidates.filter(({ role }) => role.value && roles.includes(role.value));
    return ofSubject.length > 0 ? ofSubject : candidates;
  }

  // With no tree, nothing shows which types of file exist, so a type that is no programming language (SQL, HTML)
  // counts only if the passage, its headings or its title name it.
  const near = [levels.text, levels.heading, levels["outer heading"], levels.title];
  return candidates.filter(
    ({ type: { value } }) => !value || value.group === "language" || near.some(({ types }) => types.has(value)),
  );
}
