import { stemmer as english } from "@orama/stemmers/english";
import { stemmer as french } from "@orama/stemmers/french";

const parseLists = (text: string) =>
  text
    .trim()
    .split(/\s+/)
    .map((list) => list.split(","));

/**
 * Words that the stemmers would cut down to another word: "commit" to "comma", "server" to "serve". Each entry is one
 * stem, given by the beginnings of its words; a final `$` asks for that very word.
 */
const PROTECTED_WORDS = parseLists(`
  accessib authoriz,authoris beta$ commentaire commit common communit,communaut conference consequen container conteneur
  controller,controleur cors$ customer data$ devise directive divis docker donnee editor editeur engineer environnement,environment
  experiment folder formulaire general generic,generiq header https$ identity,identities,identite important integrit
  internation ios$ java$ journalier landing letter logement localiz,localis maintenant master meta$ montant navigateur news$
  objective,objectif operator,operateur permission policy,policies portab principal production provider quota$,quotas$
  raison readiness realis redis$ registry,registries relative,relatif releas render responsib,responsab responsive retry,retries,retried
  saniti sass$ server,serveur setting severity,severities,severite staging statement story$,stories suivant
  try$,tries$,tried$,trying$ utilisateur,utilisatrice utility,utilities,utilitaire,util$,utils$ worker`);

const PROTECTED_STEMS = new Map(
  PROTECTED_WORDS.flatMap((entry) => {
    const beginnings = entry.map((beginning) => beginning.replace("$", ""));
    return beginnings.map((beginning) => [beginning, beginnings[0]] as const);
  }),
);
const PROTECTED_PREFIX = new RegExp(`^(?:${PROTECTED_WORDS.flat().join("|")})`);

/** Forms that no rule of endings leads back to their word, which comes first. */
const IRREGULAR = `
  add,added,adding begin,began,begun break,broke,broken bring,brought build,built catch,caught child,children
  choose,chose,chosen find,found forbid,forbidden forget,forgot,forgotten freeze,froze,frozen give,gave,given grow,grew,grown
  hide,hidden hold,held keep,kept lose,lost mean,meant rebuild,rebuilt rewrite,rewrote,rewritten run,ran send,sent show,shown
  take,took,taken throw,threw,thrown understand,understood write,wrote,written override,overridden overwrite,overwritten
  atteindre,atteint,atteinte connaitre,connu,connue,connus construire,construit,construite,construits,construisez
  contenir,contient,contiennent,contenant decrire,decrit,decrite,decrits,decrivez,decrivant
  ecrire,ecrit,ecrite,ecrits,ecrites,ecris,ecrivez,ecrivons,ecrivant inclure,inclus,inclut,incluse,incluez,incluant
  interdire,interdit,interdite,interdits,interdites lire,lit,lisez,lu,lue,lus,lues mettre,met,mets,mettez,mettons,mettent,mis,mise,mises
  obtenir,obtient,obtenu,obtenez ouvrir,ouvre,ouvrez,ouvert,ouverte,ouverts,ouvertes perdre,perd,perdu,perdue,perdus,perdues
  permettre,permet,permettent,permettant prendre,prend,prends,prenez,prennent,pris,prise,prises
  recevoir,recoit,recoivent,recu,recue,recus,recues relire,relit,relisez,relu,relue resoudre,resout,resolu,resolue,resolus
  suivre,suit,suivez,suivons,suivent traduire,traduit,traduite,traduits,traduites`;

const REGULAR_FORMS = new Map(
  parseLists(IRREGULAR).flatMap(([word = "", ...forms]) => forms.map((form) => [form, word] as const)),
);

/** Endings that the stemmers miss: without their accent, after the other stemmer, or because only one language has them. */
const ENDINGS: [RegExp, string][] = [
  [/(?<=...)e(?:es?|z)$|(?<=...[^i])ons?$/, "e"],
  [/(?<=...[^a])iss(?:e|ent|ant)$/, "ir"],
  [/(?<=...)ique(?:s|ment)?$/, "ic"],
  [/(?<=...)aires?$/, "ary"],
  [/(?<=...)oires?$/, "ory"],
  [/(?<=...t)eurs?$/, "or"],
  [/(?<=...)ilites?$/, "ility"],
  [/(?<=....)ours?$/, "or"],
  [/(?<=...)eaux$/, "eau"],
  [/(?<=..[^e])aux$/, "al"],
];

/**
 * One stem for a folded word of either language. Facts mix the two and a query is too short to tell, so both
 * stemmers run in turn, which also brings "configurer" and "configuration" together.
 */
export function stem(word: string): string {
  if (word.length < 3 || /[^a-z]/.test(word)) return word;
  const kept = PROTECTED_STEMS.get(PROTECTED_PREFIX.exec(word)?.[0] ?? "");
  if (kept) return kept;
  const regular = ENDINGS.reduce(
    (text, [ending, usual]) => text.replace(ending, usual),
    REGULAR_FORMS.get(word) ?? word,
  );
  return french(english(regular)).replace(/y$/, "i");
}
