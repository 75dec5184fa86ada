import type { GoverningRule } from "../../agents/model.js";
import { findOwningClients } from "../../agents/owners.js";
import type { ClientCard } from "../../facts/answers.js";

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

/** When two clients claim the repository, neither's rules are given. */
export function findOwner(clients: ClientCard[], remotes: string[]): string {
  const [owner, ...others] = findOwningClients(clients, remotes);
  if (owner && others.length === 0) return owner;
  throw new Error("the repository's remote does not tell one client; pass --client");
}
