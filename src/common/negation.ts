// The words that negate, in English and French, as `fold` writes them.
// Extraction has its own two lists: fact ids depend on lead-in.ts, and the fitted weights on the cues.

const split = (list: string) => list.trim().split(/,\s+/);

export const NEGATORS = split(
  "not, no, never, none, nothing, nobody, neither, cannot, dont, pas, jamais, aucun, aucune, rien",
);

export const PROHIBITIONS = split(`
  avoid, avoids, avoided, avoiding, forbid, forbids, forbidding, forbidden, ban, bans, banned,
  prohibit, prohibits, prohibited, prohibiting, prohibition, disallow, disallows, disallowed, disallowing,
  discourage, discourages, discouraged, discouraging,
  eviter, evite, evites, evitee, evitees, evitez, evitons, evitent, evitant, evitera, eviterons,
  interdire, interdit, interdits, interdite, interdites, interdisez, interdisons, interdisent, interdisant, interdiction,
  proscrire, proscrit, proscrits, proscrite, proscrites, proscrivez, proscrivons,
  bannir, banni, bannis, bannie, bannies, bannit, bannissez, bannissons,
  deconseiller, deconseille, deconseilles, deconseillee, deconseillees, deconseillons`);

export const CROSS_MARKS = ["❌", "✗", "✘", "🚫", "⛔", "👎"];

/** What follows one of these is the option that was turned down. */
export const REJECTIONS = split("instead of, rather than, au lieu, plutot que, plutot qu");

export const EXCEPTIONS = split("without, except, unless, sans, sauf, hors, excepte");

/** These continue a negation that another word makes: "ne … pas", "neither … nor". */
export const CORRELATIVES = split("ne, ni, nor");

/** A global pattern for the negators, prohibitions, contractions and cross marks, and for any `more` words. */
export function createNegationPattern(more: string[] = []): RegExp {
  const words = [...NEGATORS, ...PROHIBITIONS, ...more].join("|");
  return new RegExp(`\\b(?:${words})\\b|n['’]t\\b|${CROSS_MARKS.join("|")}`, "gu");
}
