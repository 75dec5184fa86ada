import type { GoverningRule } from "../../agents/model.js";
import { ownersOf } from "../../agents/owners.js";
import type { ClientCard } from "../../facts/answers.js";
import type { RulesQuestion } from "../../services/rules.js";

export interface Wanted {
  client: string | undefined;
  remotes: string[];
  paths: string[];
  /** The keys of the rules that the conversation has. An answer may leave them out. */
  except: string[];
}

export interface Found {
  client: string;
  rules: GoverningRule[];
  keptSince?: number;
}

/** The hook's own way to two operations: the command line's backends load more than it has time for. */
export interface RuleSource {
  clients(): Promise<ClientCard[]>;
  rules(question: RulesQuestion): Promise<Found>;
}

/** When two clients claim the repository, neither's rules are given. */
async function findOwner(source: RuleSource, remotes: string[]): Promise<string> {
  const [owner, ...others] = ownersOf(await source.clients(), remotes);
  if (owner && others.length === 0) return owner;
  throw new Error("the repository's remote does not tell one client; pass --client");
}

export async function askSource(source: RuleSource, { client, ...question }: Wanted): Promise<Found> {
  return source.rules({ client: client ?? (await findOwner(source, question.remotes)), ...question });
}
