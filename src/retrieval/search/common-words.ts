const toWordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Passed over even inside a phrase: "mise en production" is also "mise en la production". */
export const ARTICLES = toWordSet("the an le la les l un une de du des d");

/** Grammar, which says nothing of a subject. Folded, as are all these lists. */
export const STOP_WORDS = toWordSet(`
  ${[...ARTICLES].join(" ")}
  a about also am and anyone anything are aren as at be because been being both but by can cannot could couldn did didn
  do does doesn doing don each either else etc even ever every for from had has have having he her here him his how i if
  in into is isn it its itself just ll m may me might mine must my myself no nor not of on onto or other our ours ourselves
  please re really s shall she should shouldn so some something such t than that their them then there these they this those
  though through to too until upon us ve very via was wasn we were what whatever when whenever where whether which while who
  whom whose why will with within won would you your yours yourself
  afin ai ainsi alors as au aucun aucune aussi autre autres aux avait avec avez avoir avons c ca car ce ceci cela celle celles
  celui ces cet cette ceux chaque chez combien dans devez devoir devons devra devraient devrais devrait dois doit doivent donc
  dont elle elles en est et etaient etait ete etes etre eux faudra faut il ils j je laquelle lequel lesquelles lesquels leur
  leurs lors lorsqu lorsque lui ma mais mes moi mon n ne ni nos notre nous ont ou par parce pas peut peuvent peux pour pourquoi
  pourrait pouvez pouvoir pouvons puis qu quand que quel quelle quelles quelque quelques quels qui quoi sa se sera seront ses si
  soi soient soit sommes son sont suis sur ta te tes toi ton tous tout toute toutes tres tu va vais vers vont vos votre vous y
`);

/** Words that help to order facts, but that never make one relevant by themselves in a longer query. */
export const WEAK_WORDS = toWordSet(`
  able after again against all allowed already always another any anymore around away back before best better between
  come correct correctly currently different done down during enough exactly exist exists expected find fine first get gets getting
  give go goes going good got handle handled happen happens inside instead keep kind know let like long look lot made make makes
  making many mean means more most much need needed needs never new now off often ok okay once one only out outside over own per
  possible proper properly put rather right same see set someone somewhere still supposed sure take tell thing things time try
  two under up use used uses using want way ways well without work works yet
  actually along anyway appropriate basically brand certain easily everybody everyone everything everywhere far fully generally
  ideally later little maybe normally quickly quite regarding related simply since sometimes somebody soon together typically
  usual usually useful
  accordingly across although anywhere came comes consider considered further given gone however indeed involved knew
  known likely looking looks nobody nothing ones otherwise perhaps probably said saw say says seem seems seen somehow taken takes
  thanks therefore think thus took tried tries trying unless wanted wants went wish wonder wondering
  aimerais ayant cependant choses concretement dessus desormais effectuer ensuite etant eventuellement faisant faudrait ferais
  finalement forcement idealement juste maintenant malgre merci neanmoins notamment pourrais pourtant prend sais sait semble serait
  sert servir sinon souhaitez toutefois typiquement utiles utilisant utilisation utilisent voici voila voudrais voulez vouloir
  abord ailleurs aller assez autant beaucoup certains chacun concernant endroit exactement facilement generalement genre
  normalement parfois partout possibles rapidement rien sauf simplement souvent surtout tant truc utile vaut vient viens vraiment
  apres arrive avant besoin bien bon bonne bons cas cense chose comme contre correctement deja depuis dire encore entre existe
  facon faire fais faisons fait faites fois font jamais lieu maniere meilleur meilleure meme met mettre mieux moins nouveau nouvel
  nouvelle passe passer pendant peu plus plutot prendre quelqu sans savoir selon seulement sous souhaite temps toujours trop trouve
  trouver utilise utilisee utilisees utiliser utilises utilisez utilisons veut veux voir
`);

/**
 * Phrases that only frame a question, though their words are subjects elsewhere: a pipeline's "steps", a user's
 * "droits".
 */
export const QUESTION_FRAMES =
  /\bwhat(?: are|'s| is) the (?:steps|process|procedure) (?:to|for)\b|\bquel(?:le)?s? (?:sont|est) l(?:es|a) (?:[ée]tapes|proc[ée]dure|marche [àa] suivre) pour\b|\b(?:ai|as|a|avons|avez)(?:[- ](?:t[- ])?(?:je|tu|on|nous|vous))? le droit d(?:e\b|['’])/giu;
