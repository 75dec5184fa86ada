import type { ClientCard } from "../facts/answers.js";

/** Takes the first remote that any client lists, and returns the clients that list it. */
export function findOwningClients(cards: Pick<ClientCard, "client" | "repos">[], remotes: string[]): string[] {
  const remote = remotes.find((candidate) => cards.some(({ repos }) => repos.includes(candidate)));
  return cards.filter(({ repos }) => remote !== undefined && repos.includes(remote)).map(({ client }) => client);
}
