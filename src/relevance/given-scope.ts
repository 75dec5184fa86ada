// The scopes that a document states explicitly, which need no estimate.
import type { Document } from "../documents/model.js";
import { tolerateScope } from "../facts/glob.js";
import type { Passage } from "../facts/passage.js";
import type { Tree } from "../outline/tree.js";
import { findBoundFolder } from "./evidence.js";
import { selectScope } from "./selection.js";

export type ScopeFields = Pick<Passage, "scope" | "except" | "scope_reason">;

/** "In `billing/`, round down", or "Never panic in `api/**`". "Put it in `api/`" is for whoever writes it elsewhere. */
const STATED_PLACE =
  /^(?:in|under|dans|sous) `([\w./*{},-]+\/[\w.*{},-]*)`,|\b(?:in|under|matching|dans|sous) `([\w./{},-]+\/\*[\w./*{},-]*)`/i;
export const ABOUT_COMMITS =
  /\b(?:commit (?:messages?|subjects?)|messages? de commit|conventional commits?|branch names?|noms? de branches?|(?:PR|pull request|merge request) titles?)\b/i;
const EXCEPTION = /\b(?:except|outside|only|unless|sauf|hors|dehors|uniquement|seulement|que)\b/i;

function matchesAny(scope: string[], tree: Tree): boolean {
  return selectScope({ scope }, tree).some(Boolean);
}

export function findGivenScope(passage: Passage, document: Document, tree: Tree | undefined): ScopeFields | undefined {
  const { scope, except, scope_reason } = passage;
  if (scope_reason) return { scope, except, scope_reason };
  return (
    findDeclaredScope(document, tree) ?? findStatedScope(passage, document, tree) ?? findProcessScope(passage, document)
  );
}

/** With a tree to look at, a folder's own rule file only bounds the scope. */
function findDeclaredScope(document: Document, tree: Tree | undefined): ScopeFields | undefined {
  const { scope = [], except, reason = "" } = document.agentRules ?? {};
  if (!except && (scope.length === 0 || (tree && findBoundFolder(document, tree)))) return undefined;
  const declared = tolerateScope(scope);
  // In a monorepo, a rule file at the root often writes its globs from the package that the agent runs in.
  const anywhere = declared.map((glob) => `**/${glob}`);
  if (tree && !matchesAny(declared, tree) && matchesAny(anywhere, tree)) {
    return {
      scope: anywhere,
      except: except && tolerateScope(except),
      scope_reason: `${reason}, which matches only below the root`,
    };
  }
  return { scope: declared, except: except && tolerateScope(except), scope_reason: reason };
}

function findStatedScope({ quote }: Passage, document: Document, tree: Tree | undefined): ScopeFields | undefined {
  const sentence = quote.replace(/^[-*+] /, "");
  const [, opening, place = opening] = STATED_PLACE.exec(sentence) ?? [];
  // A package's document may write its paths from that package.
  if (!place || EXCEPTION.test(sentence) || findBoundFolder(document)) return undefined;
  const scope = tolerateScope([place]);
  const exists = tree ? matchesAny(scope, tree) : !/^(?:src|lib)\//.test(place) || !document.path.includes("/");
  return scope.length > 0 && exists ? { scope, scope_reason: `its text says that it holds in ${place}` } : undefined;
}

function findProcessScope({ statement }: Passage, document: Document): ScopeFields | undefined {
  const holdsEverywhere = ABOUT_COMMITS.test(statement) && !findBoundFolder(document);
  return holdsEverywhere ? { scope: [], scope_reason: "it is about commits or branches" } : undefined;
}
