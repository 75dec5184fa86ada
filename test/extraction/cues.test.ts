import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { ENGLISH } from "../../src/extraction/cues/english.js";
import { STATUSES } from "../../src/extraction/cues/lexicon.js";
import type { SentenceCue, StatusCue, TopicCue } from "../../src/extraction/cues/model.js";
import { tokenize } from "../../src/extraction/cues/words.js";
import { detectTextLanguage } from "../../src/extraction/language.js";
import { createProseReader } from "../../src/extraction/rules/prose.js";
import { findTopics } from "../../src/extraction/topics.js";

type Examples<Cue extends string> = Record<Cue, [english: string, french: string]>;

const SENTENCES: Examples<SentenceCue> = {
  ban: ["Handlers must not open the database.", "Un handler ne doit jamais ouvrir la base."],
  obligation: ["Each route must have a test.", "Chaque route DOIT avoir un test."],
  need: ["You need to be on the VPN.", "Il faut être sur le VPN."],
  advice: ["A function should fit on a screen.", "Il vaut mieux une petite fonction."],
  adoption: ["The portal relies on Svelte.", "Le portail repose sur Svelte."],
  hazard: ["The job silently skips the row.", "La tâche ignore silencieusement la ligne."],
  purpose: ["To rebuild the index, stop the worker.", "Pour refaire l'index, arrête le worker."],
  damage: ["Lock the row, otherwise it is billed twice.", "Verrouille la ligne, sous peine de doublon."],
  operation: ["Nobody deploys or may delete a tag.", "On ne supprime pas un tag."],
  choice: ["We settled on a single queue.", "Nous avons retenu une seule file."],
  practice: ["We follow the trunk model.", "Nous suivons le modèle du tronc."],
  arrangement: ["Fixtures are stored with the tests.", "Les jeux d'essai sont rangés avec les tests."],
  absolute: ["The clock is always injected.", "L'horloge arrive toujours en paramètre."],
  limit: ["An upload is limited to 5 MB.", "Un envoi est limité à 5 Mo."],
  harm: ["The dump holds personal data.", "L'export contient des données personnelles."],
  trap: ["Watch out for the leap day.", "Méfiez-vous du jour bissextile."],
  failure: ["The import hangs on an empty file.", "L'import plante sur un fichier vide."],
  remedy: ["To recover, replay the day.", "Pour y remédier, rejoue la journée."],
  reason: ["This keeps the diff small.", "Cela évite les gros diffs."],
  sequence: ["Finally, close the ticket.", "Pour finir, ferme le ticket."],
  instruction: ["Do it by running the task.", "Il suffit de relancer la tâche."],
  alternative: ["There are two ways in.", "Il y a deux façons d'entrer."],
  announcement: ["This page is about the cache.", "Cette page parle du cache."],
  field: ["The size defaults to ten.", "La taille est facultative."],
  forward: ["Name it as follows.", "Nomme-le comme suit."],
  pointer: ["See the wiki for the rest.", "Voir le wiki pour la suite."],
  citation: ["The format is described on the wiki.", "Le format est décrit sur le wiki."],
  example: ["For instance, a cart has lines.", "Par exemple, un panier a des lignes."],
  story: ["Historically the shop was in Perl.", "À l'origine, la boutique tournait en Perl."],
  undecided: ["The format is to be decided.", "Le format reste à définir."],
  feature: ["The editor lets you crop a photo.", "L'éditeur permet de rogner une photo."],
  description: ["Returns the total of the cart.", "Retourne le total du panier."],
  interface: ["It is under the gear icon.", "C'est dans l'onglet des réglages."],
  result: ["You should see a green tick.", "Vous devriez voir une coche verte."],
  courtesy: ["Feel free to ask.", "N'hésitez pas à demander."],
  backward: ["They are kept for a year.", "Elles restent un an."],
  mention: ["Nothing is sent in this case.", "Rien ne part avec cette option."],
  impersonal: ["It is important to sign.", "Il est important de signer."],
  tooling: ["The framework is Phoenix.", "La bibliothèque est Luxon."],
  craft: ["A class has one job.", "Une classe a un seul rôle."],
  condition: ["Nothing is sent unless the cart is paid.", "Rien ne part tant que le panier est ouvert."],
  exception: ["However, a draft has no number.", "En revanche, un brouillon reste sans numéro."],
  negation: ["A draft isn't billed.", "Un brouillon part sans facture."],
  contrast: ["Events rather than calls.", "Des événements plutôt que des appels."],
  quantity: ["A link lasts 15 minutes.", "Un lien dure 15 minutes."],
  style: ["Keys are in lowercase.", "Les clés sont en minuscules."],
  idiom: ["You don't have to sign.", "Ce n'est pas obligatoire."],
};

const TOPICS: Examples<TopicCue> = {
  rules: ["Team guidelines", "Bonnes pratiques"],
  limits: ["Guardrails", "Contraintes"],
  traps: ["Sharp edges", "Points de vigilance"],
  troubleshooting: ["Common problems", "Dépannage"],
  questions: ["FAQ", "Foire aux questions"],
  symptom: ["The worker is stuck", "L'export échoue"],
  cause: ["Root cause", "Origine probable"],
  remedy: ["Workaround", "Contournement :"],
  choices: ["Tech stack", "Socle technique"],
  design: ["Internals", "Découpage"],
  task: ["Rolling back", "Mise en production"],
  howTo: ["How to add a shop", "Mode opératoire"],
  step: ["Step 2: drain", "Étape 2 : vider"],
  condition: ["On Windows", "Côté serveur"],
  introduction: ["Overview", "Préambule"],
  plans: ["Future work", "Reste à faire"],
  aside: ["Further reading", "Liens utiles"],
  reference: ["Parameters", "Glossaire"],
  field: ["Default", "Valeur par défaut"],
  operations: ["On-call", "Astreinte"],
  manual: ["User guide", "Mode d'emploi"],
  example: ["Full example", "Exemples"],
  paperwork: ["Code of conduct", "Notes de version"],
  record: ["Decision log", "Registre des décisions"],
  status: ["Status", "2. État"],
  context: ["Context and problem", "Problématique"],
  options: ["Option B", "Nos options"],
  weighed: ["Alternatives considered", "Solutions écartées"],
  outcome: ["Decision outcome", "Solution retenue"],
  reasons: ["Rationale", "Motivations"],
  consequences: ["Implications", "Impacts négatifs"],
  benefits: ["Pros", "Impacts positifs"],
  summary: ["TL;DR", "En bref"],
  answer: ["Answer", "Réponse"],
  idiom: ["Firewall rules", "Règles de gestion"],
};

const STATUS: Examples<StatusCue> = {
  proposed: ["Under review", "Brouillon"],
  accepted: ["Approved", "VALIDÉE"],
  rejected: ["Withdrawn", "Non retenue"],
  deprecated: ["Retired", "Caduque"],
  replacedBy: ["Superceded by", "Remplacée par"],
  replaces: ["Supersedes", "Remplace"],
  partly: ["In part", "Partiellement"],
};

const sentenceOf = (text: string, language: "en" | "fr") =>
  createProseReader(language)(text).sentences[0] ?? assert.fail(text);

describe("cues", () => {
  it("each kind has an example here", () => {
    assert.deepEqual(Object.keys(SENTENCES).sort(), Object.keys(ENGLISH.sentences).sort());
    assert.deepEqual(Object.keys(TOPICS).sort(), Object.keys(ENGLISH.topics).sort());
    assert.deepEqual(Object.keys(STATUS).sort(), Object.keys(ENGLISH.statuses).sort());
  });

  it("each kind is heard in a sentence, in both languages", () => {
    const missed = Object.entries(SENTENCES).flatMap(([cue, texts]) =>
      texts.filter((text, index) => !sentenceOf(text, index ? "fr" : "en").cues.has(cue as SentenceCue)),
    );
    assert.deepEqual(missed, []);
  });

  it("each kind is heard in a heading or a status, in both languages", () => {
    const missed = [
      ...Object.entries(TOPICS).flatMap(([cue, texts]) =>
        texts.filter((text) => !findTopics(text).has(cue as TopicCue)),
      ),
      ...Object.entries(STATUS).flatMap(([cue, texts]) =>
        texts.filter((text) => !STATUSES.findCues(tokenize(text)).has(cue as StatusCue)),
      ),
    ];
    assert.deepEqual(missed, []);
  });

  it("are not heard in code, in brackets, or inside a longer phrase", () => {
    assert.equal(sentenceOf("The flag is `must never`.", "en").cues.has("ban"), false);
    assert.equal(sentenceOf("A pair (ideally of two) shares a desk.", "en").cues.has("advice"), false);
    assert.equal(sentenceOf("You should see a green tick.", "en").cues.has("advice"), false);
    assert.equal(findTopics("Firewall rules").has("rules"), false);
  });
});

describe("orders", () => {
  const moods = {
    en: {
      ban: ["Don't sleep in tests.", "Never log a card.", "No default exports.", "In a loop, do not await."],
      rule: ["Prefer small files.", "Log errors with their cause.", "Debounce every search.", "Always tokenise first."],
      action: ["Restart the worker.", "Once it is green, merge the branch.", "Cache: flush it."],
      none: ["Release notes are generated.", "Use of the cache grew.", "Log levels", "`flush()`: clear the queue."],
    },
    fr: {
      ban: ["Ne pas dormir dans un test.", "N'utilisez plus ce client.", "Pas d’écriture en pré-prod sans ticket."],
      rule: [
        "Nomme chaque index.",
        "Préférez les petits fichiers.",
        "Hors de main.go, renvoie l'erreur.",
        "Éviter `any`.",
      ],
      action: ["Redémarrer le worker.", "Connectez-vous au bastion.", "Puis vérifie le journal."],
      none: [
        "Fichier de configuration",
        "Liste des index",
        "Utilisé par le portail",
        "Docker est requis.",
        "Pas besoin de compte.",
      ],
    },
  };
  for (const language of ["en", "fr"] as const) {
    it(`are told from nouns and participles (${language})`, () => {
      for (const [mood, texts] of Object.entries(moods[language])) {
        for (const text of texts) assert.equal(sentenceOf(text, language).mood ?? "none", mood, text);
      }
    });
  }
});

describe("a document's language", () => {
  it("comes from its prose, not from its code", () => {
    const code = "```js\n// if the user is not in the list, and the list is the one that we have\n```";
    assert.equal(detectTextLanguage(`Voici le code du filtre.\n\n${code}`), "fr");
    assert.equal(detectTextLanguage("The café is named after the owner."), "en");
    assert.equal(detectTextLanguage("Déploiement"), "fr");
    assert.equal(detectTextLanguage(""), "en");
  });
});
