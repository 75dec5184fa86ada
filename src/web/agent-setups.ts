import type { Connection, Place } from "../agents/model.js";
import type { Setups } from "./protocol.js";

const EMPTY_CHECKOUT: Place = {
  root: ".",
  mainRoot: ".",
  isPrivate: false,
  isTracked: () => false,
  exists: () => false,
};

/** The files that `aim connect` would write to name this server and client. They refer to a key, and never hold one. */
export async function buildAgentSetups(url: string, client: string): Promise<Setups> {
  const { AGENTS } = await import("../agents/registry.js");
  const connection: Connection = { client, origin: { kind: "server", url }, launcher: ["aim"], hold: false };
  const agents = Object.entries(AGENTS).map(([agent, { label, parts }]) => ({
    agent,
    label,
    files: parts(EMPTY_CHECKOUT)
      .filter(({ role }) => role === "server")
      .map(({ path, add }) => ({ path, text: add(undefined, connection) })),
  }));
  return { url, agents };
}
