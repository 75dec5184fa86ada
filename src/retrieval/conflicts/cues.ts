// The words that give a statement its shape, in English and French, folded. A `_` joins the words of a phrase.
import { CROSS_MARKS, EXCEPTIONS, NEGATORS, PROHIBITIONS, REJECTIONS } from "../../common/negation.js";

const splitWords = (words: string) => words.trim().split(/\s+/);

/** What a word does to the clause that holds it, or to what follows. */
export const ROLES = {
  /** Makes its clause a prohibition or a waiver, either of which contradicts an obligation. */
  negation: [
    ...NEGATORS,
    ...PROHIBITIONS,
    ...CROSS_MARKS,
    ...splitWords(`
      don doesn didn isn aren shouldn mustn won can_t ne_plus n_plus deprecated stop_using refrain
      optional facultatif facultative facultatifs facultatives optionnel optionnelle optionnels optionnelles`),
  ],
  /** What follows is the choice that was turned down. */
  rejection: [
    ...REJECTIONS.map((phrase) => phrase.replace(" ", "_")),
    ...splitWords("in_place_of as_opposed_to a_la_place_de et_non"),
  ],
  /** What follows says when the rule holds. */
  condition: [
    ...EXCEPTIONS,
    ...splitWords(
      "if when whenever until while once where in_case si s_il quand lorsque lorsqu tant_que en_cas a_moins",
    ),
  ],
  /** What follows explains or illustrates the rule, and is no part of it. */
  aside: splitWords(`
    because since so_that to_avoid to_prevent to_keep to_ensure in_order otherwise e.g i.e for_example such_as which see
    car parce puisque afin pour_eviter pour_que pour_ne sinon par_exemple ex cf voir ce_qui`),
  /** Starts another clause. */
  turn: splitWords("but however ; mais cependant toutefois"),
  /** What stands before it says when the rest holds: "Over 400 lines → error". */
  consequence: splitWords("→ ⇒"),
  announcement: splitWords(": — –"),
  /** Stands for something said before. */
  pointer: splitWords("this these those it they such ce cet cette ces cela ceci elle elles ils celui celle ceux"),
  upperBound: splitWords(`
    max maximum maximal maximale at_most up_to exceed exceeds under below within less fewer limit limited limits cap capped
    longer more_than over au_plus depasser depasse depassent exceder moins_de plus_de limite limitee limites limitees limiter
    inferieur inferieure jusqu < ≤`),
  lowerBound: splitWords("min minimum minimal minimale at_least above au_moins superieur superieure ≥ >"),
  /** Says nothing that two wordings of one rule would have to share. */
  filler: splitWords(`
    always all any_of only also generally usually ideally please make_sure ensure need needs needed require requires required
    mandatory allowed allow allows permitted ok fine recommended recommend prefer prefers preferred preferably favor favour
    use uses used using write writes written keep keeps kept stay stays remain set put goes get gets make makes made add
    follow follows new long longest instead directly straight per one_of don_t_forget do_not_forget never_forget don_t_hesitate do_not_hesitate code project team our
    toujours uniquement seulement systematiquement obligatoire obligatoires obligatoirement requis requise necessaire
    autorise autorisee autorises autorisees permis recommande recommandee conseille preferer prefere preferez preferons
    privilegier privilegie privilegiez privilegions utiliser utilise utilises utilisee utilisees utilisez utilisons
    utilisent utilisation usage employer ecrire ecris ecrit ecrite ecrits ecrites ecrivez ecrivons ecrivent rediger redige
    redigee rediges redigees redigez garder garde gardez rester reste restent faire fais fait faite faites font mettre mets
    mettez ajouter ajoute ajoutez veiller veillez merci nouveau nouvelle nouveaux directement
    oublie_pas oubliez_pas pas_oublier hesite_pas hesitez_pas pas_hesiter plus projet equipe`),
};

/** A negation that describes or waives, in a sentence whose words are joined by spaces. */
export const MILD_NEGATION =
  /\b(?:(?:does|is|are) not|(?:doesn|isn|aren) t)(?! (?:allowed|permitted|to)\b)|\b(?:no|not) (?:\S+ ){0,4}(?:needed|required|necessary)\b|\b(?:no need|has no|have no)\b|\bpas (?:besoin|necessaire|obligatoire)|\b(?:optional|optionnel|facultati)/;

/** To forbid one of these is to ask for its object. They are stems. */
export const OMISSIONS = splitWords("skip omit forget ignor bypas neglect oubl saut contourn");

export type Role = keyof typeof ROLES;

/** Each line is a set of mutually exclusive options, separated by `|`. Commas separate an option's spellings. */
export const EXCLUSIVE_OPTIONS = splitWords(`
  tab,tabs,tabulation,tabulations|space,spaces,espace,espaces
  single_quote,single_quotes,guillemets_simples,simples_quotes,apostrophes|double_quote,double_quotes,guillemets_doubles,doubles_quotes
  camelcase,camel_case,camel-case,lowercamelcase|pascalcase,pascal_case,pascal-case,uppercamelcase|snakecase,snake_case,snake-case|kebab-case,kebab_case,kebabcase|upper_snake_case,screaming_snake_case
  uppercase,upper_case,upper-case,majuscule,majuscules|lowercase,lower_case,lower-case,minuscule,minuscules
  singular,singulier|plural,pluriel
  english,anglais|french,francais
  lf|crlf
  utf-8,utf8|latin-1,iso-8859-1|utf-16
  utc|local_time,heure_locale
  relative,relatif,relatifs,relatives|absolute,absolu,absolus,absolue,absolues
  named_export,named_exports,export_nomme,exports_nommes|default_export,default_exports,export_par_defaut,exports_par_defaut
  squash,squashed,squashe,squashes,squashee,squashees|rebase,rebased,rebasee,rebasees|merge_commit,merge_commits,commit_de_merge,commit_de_fusion
  before,avant|after,apres
  enable,enabled,activer,activez,active,activee,actives,activees|disable,disabled,desactiver,desactivez,desactive,desactivee,desactives,desactivees
  manual,manually,by_hand,manuel,manuelle,manuellement,a_la_main|automatic,automatically,automatique,automatiquement
  synchronous,synchronously,synchrone,synchrones|asynchronous,asynchronously,asynchrone,asynchrones
  true|false
  main|master|develop
  daily,quotidien,quotidiens,quotidienne,quotidiennes,every_day,chaque_jour|weekly,hebdomadaire,hebdomadaires,every_week,chaque_semaine|monthly,mensuel,mensuels,mensuelle,mensuelles,every_month,chaque_mois
  monday,mondays,lundi,lundis|tuesday,tuesdays,mardi,mardis|wednesday,wednesdays,mercredi,mercredis|thursday,thursdays,jeudi,jeudis|friday,fridays,vendredi,vendredis
  npm|yarn|pnpm|bun
  pip|poetry|pipenv|uv
  maven|gradle
  jest|vitest|mocha|jasmine
  pytest|unittest
  cypress|playwright|selenium
  webpack|vite|rollup
  postgresql,postgres|mysql|mariadb|mongodb|sqlite
  kafka|rabbitmq
  rest|graphql|grpc
  json|xml|yaml|toml
  react|angular|svelte|vue.js,vuejs
  moment,moment.js|dayjs,day.js|date-fns|luxon
  px,pixels|rem
  github_actions|gitlab_ci|jenkins|circleci
  aws|azure|gcp
`).map((line) => line.split("|").map((answer) => answer.split(",")));

/** After one of these, a number names a thing and measures nothing: "PR 412", "exigence 4.2". */
export const NUMBERED_THINGS = new Set(
  splitWords(`
    pr mr issue ticket bug story adr rfc cve request step stage phase section chapter article rule requirement criterion
    figure table item option example case scenario sprint annex appendix
    etape chapitre regle exigence critere tableau exemple cas annexe lot fiche`),
);

export const NUMBER_WORDS = new Map(
  splitWords(
    "one,single,seul,seule two,deux three,trois four,quatre five,cinq six seven,sept eight,huit nine,neuf ten,dix",
  ).flatMap((words, at) => words.split(",").map((word) => [word, String(at + 1)] as const)),
);

/** Units that convert into one another: what they measure, and how many of the smallest each is worth. */
export const UNITS: [measure: string, worth: number, names: string[]][] = [
  ["time", 1, splitWords("ms millisecond milliseconds milliseconde millisecondes")],
  ["time", 1e3, splitWords("s sec second seconds seconde secondes")],
  ["time", 6e4, splitWords("min mn minute minutes")],
  ["time", 36e5, splitWords("h hour hours heure heures")],
  ["time", 864e5, splitWords("day days jour jours")],
  ["time", 7 * 864e5, splitWords("week weeks semaine semaines")],
  ["time", 30 * 864e5, splitWords("month months mois")],
  ["time", 360 * 864e5, splitWords("year years an ans annee annees")],
  ["size", 1, splitWords("kb ko kib")],
  ["size", 1024, splitWords("mb mo mib")],
  ["size", 1024 ** 2, splitWords("gb go gib")],
  ["text", 1, splitWords("character characters char chars column columns caractere caracteres colonne colonnes")],
  ["share", 1, splitWords("% percent pourcent")],
];
