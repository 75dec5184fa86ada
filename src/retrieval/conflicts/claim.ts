import { MILD_NEGATION } from "./cues.js";
import type { Choice, Lexeme } from "./lexemes.js";

/** Only the first sentences of a statement are compared. */
const MAX_SENTENCES = 3;
const MAX_LEXEMES = 80;

interface Quantity {
  /** `time`, `size` and the like, if it has a unit. */
  measure: string;
  /** In the measure's smallest unit, so that 60 s is 1 min. */
  value: string;
  text: string;
}

/** What one sentence says. Words are stems, each listed once. */
export interface Claim {
  asked: string[];
  banned: string[];
  /** When the rule holds. */
  conditions: string[];
  /** Reasons and examples. */
  asides: string[];
  /** Every word, as often as it occurs. */
  subjects: string[];
  /** The numbers between parentheses, in order. */
  asideNumbers: string[];
  /** The words before its last colon or dash: a heading, or the line that opens a list. */
  leadIn: string[];
  /** The words that are code. */
  names: string[];
  choices: (Lexeme & { choice: Choice })[];
  quantities: Quantity[];
  bound?: "upperBound" | "lowerBound";
  /** It opens with "these" or the like, so its subject is elsewhere. */
  pointsBack: boolean;
  /** It bans what was named before: "Moment: do not use", "These must not be called". */
  bansItsSubject: boolean;
  /** Its negation forbids nothing. It describes ("is not documented") or waives ("no review needed"). */
  isMild: boolean;
}

type Mood = "asked" | "banned" | "conditions" | "asides";

const isChoice = (lexeme: Lexeme): lexeme is Lexeme & { choice: Choice } => lexeme.choice !== undefined;

function addTo(words: string[], word: string | undefined): void {
  if (word && !words.includes(word)) words.push(word);
}

function readQuantity({ number = "", text }: Lexeme, next: Lexeme | undefined): Quantity {
  if (!next?.unit) return { measure: "", value: number, text };
  return { measure: next.unit.measure, value: String(Number(number) * next.unit.worth), text: `${text} ${next.text}` };
}

/** Reads a sentence clause by clause. A clause's mood is known only at its end: "…is forbidden". */
class SentenceReader {
  private readonly claim: Claim;
  private mood: Mood = "asked";
  private clause: Lexeme[] = [];
  private isLimit = false;
  private depth = 0;

  constructor(private readonly lexemes: Lexeme[]) {
    const pointsBack = lexemes[0]?.role === "pointer";
    this.claim = {
      asked: [],
      banned: [],
      conditions: [],
      asides: [],
      subjects: lexemes.flatMap(({ subject, number }, at) =>
        number || lexemes[at - 1]?.number ? [] : (subject ?? []),
      ),
      asideNumbers: [],
      leadIn: [],
      names: [],
      choices: [],
      quantities: [],
      pointsBack,
      bansItsSubject: false,
      isMild: MILD_NEGATION.test(lexemes.map(({ text }) => text).join(" ")),
    };
  }

  read(): Claim {
    this.lexemes.forEach((lexeme, at) => {
      if (lexeme.text === "(") this.depth++;
      else if (lexeme.text === ")") this.depth = Math.max(0, this.depth - 1);
      else if (this.depth > 0 && lexeme.number) this.claim.asideNumbers.push(lexeme.number);
      else if (this.depth > 0) addTo(this.claim.asides, lexeme.subject);
      else if (lexeme.unit && this.lexemes[at - 1]?.number) return;
      else if (lexeme.number) this.readQuantity(readQuantity(lexeme, this.lexemes[at + 1]));
      else if (lexeme.subject) this.clause.push(lexeme);
      else if (lexeme.role) this.readCue(lexeme, this.lexemes[at - 1]);
      else if (lexeme.text === ",") this.readComma(this.lexemes[at + (this.lexemes[at + 1]?.text === "do" ? 2 : 1)]);
    });
    this.startClause("asked");
    return this.claim;
  }

  private get isRule(): boolean {
    return this.mood === "asked" || this.mood === "banned";
  }

  private startClause(mood: Mood): void {
    // "Must not exceed 80" sets a limit, as "at most 80" does: it bans nothing.
    const ending = this.mood === "banned" && this.isLimit ? "asked" : this.mood;
    const isBare = this.clause.length === 0 && mood === "asked";
    if (ending === "banned" && (isBare || this.claim.pointsBack)) this.claim.bansItsSubject = true;
    for (const lexeme of this.clause) {
      addTo(this.claim[ending], lexeme.subject);
      if (lexeme.isName) addTo(this.claim.names, lexeme.subject);
      if (ending === "asked" && isChoice(lexeme)) this.claim.choices.push(lexeme);
    }
    this.mood = mood;
    this.clause = [];
    this.isLimit = false;
  }

  private readQuantity(quantity: Quantity): void {
    if (this.isRule) this.claim.quantities.push(quantity);
    else addTo(this.claim[this.mood], quantity.value);
  }

  /** A ban runs on through a list, but not into ", use…" or ", not…". */
  private readComma(next: Lexeme | undefined): void {
    const turns = (next?.role === "negation" || next?.role === "filler") && this.clause.length > 0;
    if (this.mood === "conditions" || (this.isRule && turns)) this.startClause("asked");
  }

  private readCue({ role, text }: Lexeme, previous: Lexeme | undefined): void {
    switch (role) {
      case "negation":
        if (this.isRule) this.mood = "banned";
        else addTo(this.claim[this.mood], "not");
        break;
      case "upperBound":
      case "lowerBound":
        this.isLimit = this.lexemes.some(({ number }) => number);
        if (this.isLimit) this.claim.bound = role;
        else if (text === "over" && this.lexemes.some((other) => /^(?:prefer|favou?r)/.test(other.text)))
          this.startClause("banned");
        break;
      case "rejection":
        if (this.isRule) this.startClause("banned");
        break;
      case "condition":
        if (this.mood !== "asides") this.startClause("conditions");
        break;
      case "aside":
        this.startClause("asides");
        break;
      case "consequence":
        for (const { value } of this.claim.quantities.splice(0)) addTo(this.claim.conditions, value);
        if (this.mood === "banned") addTo(this.claim.conditions, "not");
        if (this.isRule) this.mood = "conditions";
        this.startClause("asked");
        break;
      case "turn":
        this.startClause("asked");
        break;
      case "announcement": {
        // "Avoid:" bans what follows, where "Avoid globals:" is followed by its reason or its remedy.
        const carriesOn = this.clause.length === 0 && (text === ":" || previous?.role === "negation");
        this.startClause(this.mood === "banned" && carriesOn ? "banned" : "asked");
        // "It takes four arguments:" counts the items of a list, and sets no limit.
        if (!this.claim.bound) this.claim.quantities = this.claim.quantities.filter(({ text }) => /\d| /.test(text));
        this.claim.leadIn = [...this.claim.asked, ...this.claim.banned, ...this.claim.conditions];
      }
    }
  }
}

/** A claim for each of a statement's first sentences. */
export function readClaims(lexemes: Lexeme[]): Claim[] {
  const claims: Claim[] = [];
  let start = 0;
  for (let at = 0; at <= lexemes.length && claims.length < MAX_SENTENCES; at++) {
    const text = lexemes[at]?.text ?? ".";
    if (text !== "." && text !== "!" && text !== "?") continue;
    if (at - start > MAX_LEXEMES) break;
    if (at > start) claims.push(new SentenceReader(lexemes.slice(start, at)).read());
    start = at + 1;
  }
  return claims;
}
