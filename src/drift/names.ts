import type { Doubt } from "../facts/doubt.js";
import { detectLanguage } from "../outline/languages.js";
import { type CodeBase, describeRemoval } from "./code-base.js";
import { compileCues, isPlaceholder, readLead, type Sentence } from "./references.js";

/** A span that is one class, function or constant, alone or with its member or its arguments. */
const IDENTIFIER = /^[@<]?([A-Za-z_]\w*(?<!_))(?:(?:\.|::|#)(\w+))?(?:\(.*\)|<.*>| ?\/?>)?$/;
/** Only compound names are checked: a single word may be prose, and is too common to trace. */
export const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z]/;

const FORBIDS = compileCues(
  "not|never|no|avoid|don['’]t|instead of|rather than|over|bad|wrong",
  "pas|jamais|évite[rz]|au lieu d\\w*|plutôt qu\\w*",
);
const RELIES_ON = compileCues(
  "us(?:e|es|ed|ing)|calls?|extends?|inherits?|implements?|through|via|exposes|exports|wrap(?:ped|s)?|(?:handled|provided) by",
  "class|function|method|helper|hook|service|component",
  "utilis(?:er|ez|e|ent|ons|ant)|appel(?:er|ez|le)|hérite(?:r|nt)?|étend(?:re|ent)?|passe(?:r|z|nt)? par|classe|fonction|méthode|composant",
);

/** The names that a sentence relies on and no file uses. */
export function checkNames(sentence: Sentence, codeBase: CodeBase): Doubt[] {
  if (sentence.expectsAbsence || sentence.isCodeBlock) return [];
  const spans = sentence.code.filter((span) => !detectLanguage(span));
  return spans.flatMap((span) =>
    (IDENTIFIER.exec(span)?.slice(1) ?? []).flatMap((subject): Doubt[] => {
      const isMissing = codeBase.unused.has(subject) && !isPlaceholder(subject);
      const reason = isMissing && explainAbsence(subject, span, sentence, codeBase);
      return reason ? [{ kind: "name", subject, reason }] : [];
    }),
  );
}

function explainAbsence(name: string, span: string, sentence: Sentence, codeBase: CodeBase): string | undefined {
  const lead = readLead(sentence, `\`${span}`);
  if (FORBIDS.test(lead)) return undefined;

  const absence = `No file uses \`${name}\``;
  const [user, removal] = [codeBase.unused.get(name), codeBase.findRemovalNamed(name)];
  // A file that was excluded since is not gone.
  if (codeBase.mayBeUnlisted(removal?.path ?? user ?? "")) return undefined;
  if (removal) return `${absence}; \`${removal.path}\` was removed ${describeRemoval(removal)}`;
  if (user) return `${absence}; \`${user}\` did at an earlier ingest`;

  // For a name with no history, only a class or a call is surely code. Other names are often another system's settings.
  const isClass = /^[A-Z][^_]*$/.test(name) && span.replace(/^[@<]/, "").startsWith(name);
  const isFunction =
    span.includes(name.includes("_") ? `${name}()` : `${name}(`) ||
    (/^[a-z]+(?:[A-Z][a-z\d]+){2}/.test(name) && span === name);
  const isCode = isClass || isFunction;
  return isCode && RELIES_ON.test(lead) && !sentence.isHypothetical && !sentence.isGeneric ? absence : undefined;
}
