import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ClientOverview, Me } from "../api/operations.js";

export interface OpenClient extends ClientOverview {
  /** Who is signed in. */
  user: string;
  /** Only what to show: the server checks every request itself. */
  may: { propose: boolean; edit: boolean; measure: boolean; oversee: boolean; manage: boolean };
}

export function withRights(client: ClientOverview, { user, admin, read_only }: Me): OpenClient {
  const measure = client.role === "editor" || client.role === "owner";
  const oversee = client.role === "owner" || admin;
  const writes = !read_only;
  return {
    ...client,
    user,
    may: { propose: writes, edit: measure && writes, measure, oversee, manage: oversee && writes },
  };
}

export const ClientContext = createContext<OpenClient | undefined>(undefined);

export function useClient(): OpenClient {
  const client = useContext(ClientContext);
  if (!client) throw new Error("This component belongs under a client's pages.");
  return client;
}

export const countAwaitingReview = ({ facts }: ClientOverview) => (facts ? facts.candidate + facts.proposed : 0);

export const countFacts = ({ facts }: ClientOverview) =>
  Object.values(facts ?? {}).reduce((sum, count) => sum + count, 0);
