// Two agents may read one file: Copilot's command line takes Claude Code's .mcp.json, and GEMINI.md is often a link to
// AGENTS.md. An entry in such a file doesn't show which agent is connected, and is kept while either is.
import { AimError } from "../../common/errors.js";
import type { Agent, Part } from "../model.js";
import { AGENTS } from "../registry.js";
import type { Checkout } from "./checkout.js";

/** False when the file is malformed, since no agent could use it. */
function unlessBroken(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (error instanceof AimError) return false;
    throw error;
  }
}

/** The agent's parts that are in place, and that only connecting would have put there. */
function listExclusiveParts(checkout: Checkout, agent: Agent): Part[] {
  return checkout
    .listAllParts(agent)
    .filter(({ role, isBorrowed }) => role !== "pointer" && role !== "skill" && !isBorrowed)
    .filter(({ path, read }) => unlessBroken(() => checkout.draft.read(path, read) !== undefined));
}

/** The other connected agents that read `part` from the same file, each with its own view of it. */
function findSharers(checkout: Checkout, agent: Agent, part: Part): { sharer: Agent; twin: Part }[] {
  const { draft } = checkout;
  const isSameFile = ({ path }: Part) => unlessBroken(() => draft.resolve(path) === draft.resolve(part.path));
  return Object.values(AGENTS).flatMap((sharer) => {
    const twin = sharer === agent ? undefined : checkout.listParts(sharer, false).find(isSameFile);
    return twin && !listExclusiveParts(checkout, sharer).every(isSameFile) ? [{ sharer, twin }] : [];
  });
}

export function isConnected(checkout: Checkout, agent: Agent): boolean {
  return listExclusiveParts(checkout, agent).some((part) => findSharers(checkout, agent, part).length === 0);
}

/**
 * Another agent that would lose its connection if `part` were removed. A borrowed file that is deleted whole doesn't
 * count.
 */
export function findDependentAgent(checkout: Checkout, agent: Agent, part: Part): Agent | undefined {
  const { draft } = checkout;
  if (draft.read(part.path, part.read) === undefined) return undefined;
  const outlivesPart = draft.read(part.path, part.remove) !== undefined;
  return findSharers(checkout, agent, part).find(({ twin }) => outlivesPart || !twin.isBorrowed)?.sharer;
}
