import { createHash } from "node:crypto";
import { stripInvisible } from "../common/text.js";
import { maskCredentials } from "../documents/credentials.js";
import { tolerateScope } from "../facts/glob.js";
import {
  type Evidence,
  type Finding,
  type KeyedFinding,
  MAX_EVIDENCE,
  MAX_FINDINGS,
  MAX_GLOBS,
  MAX_LINE,
  MAX_QUOTE,
  MAX_STATEMENT,
} from "./model.js";

export const maskText = (text: string) => maskCredentials(stripInvisible(text)).text;

/** Whether every glob can be a scope. One that can't would leave the fact wider than its evidence. */
export const areSoundGlobs = (globs: string[]) =>
  globs.length <= MAX_GLOBS && globs.every((glob) => !glob.startsWith("!") && tolerateScope([glob]).length === 1);

/** Gives each finding its key, masks its credentials, and leaves out one that passes a limit. */
export function sealFindings(findings: Finding[]): KeyedFinding[] {
  const keys = new Set<string>();
  const sealed = findings.flatMap((finding): KeyedFinding[] => {
    const { values, ...rest } = finding;
    const statement = { en: maskText(rest.statement.en), fr: maskText(rest.statement.fr) };
    const evidence = rest.evidence.flatMap(sealEvidence).slice(0, MAX_EVIDENCE);
    const isTooLong = Math.max(statement.en.length, statement.fr.length) > MAX_STATEMENT;
    if (evidence.length === 0 || isTooLong || !areSoundGlobs(rest.scope) || !areSoundGlobs(rest.except)) return [];

    // Passages of one key make one fact, so a finding that says the same as another is told apart by its place.
    const plain = digest([rest.topic, rest.tool, values.map(maskText)]);
    const key = keys.has(plain) ? digest([plain, rest.scope[0]?.replace(/\*.*/, "")]) : plain;
    const unique = keys.has(key) ? digest([plain, rest.scope, rest.except]) : key;
    keys.add(unique);
    return [{ ...rest, key: unique, statement, evidence }];
  });
  return sealed.slice(0, MAX_FINDINGS);
}

function sealEvidence({ path, line, quote }: Evidence): Evidence[] {
  const masked = maskText(quote);
  const short = masked.length <= MAX_QUOTE ? masked : masked.slice(0, MAX_QUOTE).replace(/\n.*$/, "");
  return line <= MAX_LINE && short.trim() ? [{ path, line, quote: short }] : [];
}

const digest = (parts: unknown[]) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
