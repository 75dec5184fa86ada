import type { Document, Span } from "../../documents/model.js";
import type { Passage } from "../../facts/passage.js";
import { createPassage, locateQuote } from "../gate.js";
import { Claim } from "./claims.js";
import { checkClaim } from "./reading.js";
import { createSurroundingsReader } from "./surroundings.js";

type Verdict = { passage: Passage; corrections: string[] } | { refusal: string };

/** `near` is where the claim was read: the same words may stand elsewhere, under a heading that reverses them. */
export type Verifier = (claim: unknown, extractor: string, near?: Span) => Verdict;

function locate(text: string, quote: string, near: Span | undefined): Span | undefined {
  const span = near && locateQuote(text.slice(near.start, near.end), quote);
  return span ? { start: near.start + span.start, end: near.start + span.end } : locateQuote(text, quote);
}

/** Takes claims about one document through the gate, whether a model or an agent made them. */
export function createVerifier(document: Document): Verifier {
  const readSurroundings = createSurroundingsReader(document);

  return (unread, extractor, near) => {
    const { data: claim, error } = Claim.safeParse(unread);
    if (!claim) {
      const [issue] = error.issues;
      return { refusal: `${issue?.path.join(".") || "the fact"} is not valid (${issue?.message})` };
    }
    if (!/[\p{L}\p{N}]/u.test(claim.quote)) return { refusal: "its quote holds no word" };
    const span = locate(document.text, claim.quote, near);
    if (!span) return { refusal: "its quote is not in the document" };
    const around = readSurroundings(span);
    if (!around) return { refusal: "its quote is in a comment or other text that readers don't see" };

    const { reading, corrections } = checkClaim(claim, document, around);
    // Models cut their quotes differently from one run to the next. The sentence stays, and with it the id.
    const { key, quote: anchor } = createPassage(document, around.sentences, reading, extractor);
    return { passage: { ...createPassage(document, span, reading, extractor), key, anchor }, corrections };
  };
}
