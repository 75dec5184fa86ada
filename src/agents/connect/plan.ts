import { unique } from "../../common/collections.js";
import { AimError } from "../../common/errors.js";
import type { FileEdits } from "../files/file-edits.js";
import type { Agent, Connection, Part } from "../model.js";
import { Checkout } from "./checkout.js";
import { excludeFromGit } from "./exclude.js";
import { addPart, removePart } from "./originals.js";
import { findDependentAgent, isConnected } from "./sharing.js";

/** Nothing is written until `draft.save()`. */
export interface Plan {
  draft: FileEdits;
  notes: string[];
}

/** Skips a malformed file, since AIM has nothing to write in it. */
function removeIfPossible(checkout: Checkout, part: Part, isPrivate: boolean): void {
  try {
    if (!isPrivate || !checkout.isTracked(part.path)) removePart(checkout, part);
  } catch (error) {
    if (!(error instanceof AimError)) throw error;
  }
}

/** A private connection changes no tracked file, and hides its own from git. */
export function planConnect(root: string, agent: Agent, connection: Connection, isPrivate: boolean): Plan {
  const checkout = new Checkout(root);
  const parts = checkout.listParts(agent, isPrivate);
  const skipped = parts.filter((part) => isPrivate && checkout.isTracked(part.path));
  const wanted = parts.filter((part) => !skipped.includes(part));
  const paths = unique(wanted.map((part) => part.path));

  if (!wanted.some((part) => part.role === "server"))
    throw new AimError(
      "conflict",
      `git tracks ${skipped[0]?.path}, the only place where ${agent.label} looks for this repository's servers; ` +
        "connect without --private, or use aim export with a folder outside the repository",
    );

  // Entries left by the other mode, shared or private, would run the hook twice.
  for (const part of checkout.listAllParts(agent))
    if (!paths.includes(part.path)) removeIfPossible(checkout, part, isPrivate);
  for (const part of wanted) addPart(checkout, part, connection);
  excludeFromGit(checkout, agent.label, isPrivate ? paths : []);

  const notes = skipped.map(({ path, role }) => `Git tracks ${path}, so the ${role} was not added to it.`);
  const caveat = agent.findCaveat?.(checkout.asPlace(isPrivate));
  return { draft: checkout.draft, notes: caveat ? [...notes, caveat] : notes };
}

/** Takes out what either way of connecting wrote. With `isPrivate`, tracked files are left alone. */
export function planDisconnect(root: string, agent: Agent, isPrivate: boolean): Plan {
  const checkout = new Checkout(root);
  const wasConnected = isConnected(checkout, agent);
  const notes: string[] = [];
  for (const part of checkout.listAllParts(agent).reverse()) {
    if ((isPrivate && checkout.isTracked(part.path)) || (part.isBorrowed && !wasConnected)) continue;
    const dependant = findDependentAgent(checkout, agent, part);
    if (dependant) notes.push(`${dependant.label} also reads ${part.path}, so the ${part.role} stays in it.`);
    else removePart(checkout, part);
  }
  excludeFromGit(checkout, agent.label, []);
  return { draft: checkout.draft, notes };
}
