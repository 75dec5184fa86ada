import type { Claim } from "./claim.js";
import { OMISSIONS } from "./cues.js";
import { areSubsections } from "./sections.js";
import type { Sentence } from "./sentences.js";

const without = (words: string[], others: string[]) => words.filter((word) => !others.includes(word));
const isWithin = (words: string[], others: string[]) => words.every((word) => others.includes(word));
const areSame = (a: string[], b: string[]) => a.length === b.length && isWithin(a, b);
const joinValues = ({ quantities }: Claim) => quantities.map(({ value }) => value).join();

const listSubjects = ({ asked, choices }: Claim) =>
  asked.filter((word) => !choices.some(({ subject }) => subject === word));

/** How two lists of words differ. Sharing a lead-in, as the items of one list do, is no sign of likeness. */
function compareWords(mine: string[], theirs: string[], a: Claim, b: Claim) {
  const [onlyMine, onlyTheirs] = [without(mine, theirs), without(theirs, mine)];
  const shared = without(mine, onlyMine).filter((word) => !(a.leadIn.includes(word) && b.leadIn.includes(word))).length;
  const own = [...onlyMine, ...onlyTheirs];
  return {
    shared,
    own: own.length,
    isSwap: onlyMine.length > 0 && onlyTheirs.length > 0,
    hasName: own.some((word) => a.names.includes(word) || b.names.includes(word)),
  };
}

/**
 * True when one claim adds a few words to the other. When each has a word of its own ("unit tests", "browser tests")
 * the subjects differ, unless they share many more.
 */
function isSameSubject(mine: string[], theirs: string[], a: Claim, b: Claim): boolean {
  const { shared, own, isSwap, hasName } = compareWords(mine, theirs, a, b);
  return isSwap ? !hasName && shared >= 3 * own : own <= Math.ceil(shared / 2);
}

const namesAnotherThing = (claim: Claim, other: Claim) => !isWithin(claim.names, other.names);

function bansWhatIsAsked(ban: Claim, other: Claim, mustBeExact: boolean): boolean {
  const { banned } = ban;
  if (banned.length === 0 || isWithin(other.asked, ban.asked) || isWithin(banned, other.banned)) return false;
  if (namesAnotherThing(ban, other) && namesAnotherThing(other, ban)) return false;
  const unasked = without(banned, other.asked);
  const further = without(other.asked, [...banned, ...ban.asked]);
  const shared = without(banned, unasked).filter((word) => !ban.asked.includes(word));
  if (shared.length === 0 || (areSame(ban.leadIn, other.leadIn) && isWithin(shared, ban.leadIn))) return false;

  if (unasked.some((word) => OMISSIONS.includes(word))) return false;
  if (mustBeExact && unasked.length + further.length > 0) return false;
  // A narrower ban is an exception to the other's rule, not its opposite.
  if (unasked.length > 0) return shared.length >= 3 * (unasked.length + further.length);
  if (ban.quantities.length > 0 && joinValues(ban) !== joinValues(other)) return false;
  // The more precise the ban, the more surely it covers a rule that says more.
  const isNamed = shared.some((word) => ban.names.includes(word));
  return further.length <= (isNamed || shared.length > 2 ? 2 : shared.length - 1);
}

function findOtherNumber(a: Claim, b: Claim): string | undefined {
  if (a.quantities.length !== b.quantities.length || (a.bound && b.bound && a.bound !== b.bound)) return undefined;
  const listOwnQuantities = (claim: Claim, other: Claim) =>
    claim.quantities.filter((mine) => !other.quantities.some(({ value }) => value === mine.value));
  const [[mine, another], [theirs]] = [listOwnQuantities(a, b), listOwnQuantities(b, a)];
  if (!mine || another || mine.measure !== theirs?.measure) return undefined;
  if (a.asked.length === 0 || !areSame(a.banned, b.banned) || !isSameSubject(a.asked, b.asked, a, b)) return undefined;
  return `another number: ${mine.text} against ${theirs.text}`;
}

function findExclusiveChoice(a: Claim, b: Claim): string | undefined {
  for (const mine of a.choices) {
    const rivals = b.choices.filter(({ choice }) => choice.question === mine.choice.question);
    const [theirs] = rivals;
    if (!theirs) continue;
    const ours = a.choices.flatMap(({ choice, subject = "" }) =>
      choice.question === mine.choice.question ? subject : [],
    );
    const others = rivals.map(({ subject = "" }) => subject);
    if (ours.some((answer) => others.includes(answer))) continue;
    if (isSameSubject(without(a.asked, ours), without(b.asked, others), a, b))
      return `rival choices: ${mine.text} against ${theirs.text}`;
  }
  return undefined;
}

/** The rest of a statement may make exceptions to its ban, or turn out to ban what it seemed to ask for. */
function rulesOut(ban: Sentence, other: Sentence): boolean {
  const isException = (claim: Claim) =>
    claim !== ban.claim && claim.conditions.length > 0 && isWithin(ban.claim.banned, claim.asked);
  return (
    bansWhatIsAsked(ban.claim, other.claim, ban.claim.isMild || areSubsections(ban.fact, other.fact)) &&
    !ban.claims.some(isException) &&
    !other.claims.some(({ bansItsSubject }) => bansItsSubject)
  );
}

/** Why two sentences seem unable to hold together, if they do. */
export function findDisagreement(first: Sentence, second: Sentence): string | undefined {
  const [a, b] = [first.claim, second.claim];
  if (a.pointsBack || b.pointsBack || !areSame(a.conditions, b.conditions)) return undefined;
  if (rulesOut(first, second) || rulesOut(second, first)) return "one rules out what the other asks for";
  // Two values under two subheadings of one document are two cases, unless the claims have the same words.
  if (areSubsections(first.fact, second.fact) && !areSame(listSubjects(a), listSubjects(b))) return undefined;
  return findExclusiveChoice(a, b) ?? findOtherNumber(a, b);
}

function hasSurplusWord(claim: Claim, other: Claim): boolean {
  const count = ({ subjects }: Claim, word: string) => subjects.filter((subject) => subject === word).length;
  return claim.subjects.some((word) => count(claim, word) > count(other, word));
}

/**
 * Whether two claims say the same thing in nearly the same words. One may add words, but not replace any: documents are
 * written from templates, where the word that changes is the point.
 */
export function isRepeat(a: Claim, b: Claim): boolean {
  const listWords = ({ asked, banned, conditions }: Claim) => [...asked, ...banned, ...conditions];
  const flips = (one: Claim, other: Claim) =>
    without(one.banned, other.banned).some((word) => other.asked.includes(word));
  const { shared, own, hasName } = compareWords(listWords(a), listWords(b), a, b);
  const haveOtherLeadIns = a.leadIn.some((word) => b.leadIn.includes(word)) && !areSame(a.leadIn, b.leadIn);
  const tolerated = hasName || haveOtherLeadIns ? 0 : shared / 3;
  const numbers = [a, b].map(({ asideNumbers }) => asideNumbers.join());
  return (
    own <= tolerated &&
    !(hasSurplusWord(a, b) && hasSurplusWord(b, a)) &&
    !isWithin(without(listWords(a), a.leadIn), b.leadIn) &&
    !isWithin(without(listWords(b), b.leadIn), a.leadIn) &&
    joinValues(a) === joinValues(b) &&
    (numbers.includes("") || numbers[0] === numbers[1]) &&
    (!a.bound || !b.bound || a.bound === b.bound) &&
    a.conditions.includes("not") === b.conditions.includes("not") &&
    !flips(a, b) &&
    !flips(b, a)
  );
}
