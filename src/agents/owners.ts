import type { ClientCard } from "../facts/answers.js";

/** The clients that list the first of the remotes that any of them lists. */
export function findOwningClients(cards: Pick<ClientCard, "client" | "repos">[], remotes: string[]): string[] {
  const remote = remotes.find((candidate) => cards.some(({ repos }) => repos.includes(candidate)));
  return cards.filter(({ repos }) => remote !== undefined && repos.includes(remote)).map(({ client }) => client);
}
