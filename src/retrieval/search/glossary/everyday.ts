/** The plain words in which people ask about their work. */
export const EVERYDAY = `
add, create, introduce, new, insert, append, extra, register | ajouter, ajout, créer, création, nouveau, nouvelle, nouvel, introduire, insérer, rajouter, rajout
delete, remove, drop, erase, destroy, get rid of, removal, discard, strip, take out, throw away, dispose, eliminate, prune | supprimer, suppression, effacer, retirer, enlever, détruire, éliminer, retrait, virer, se débarrasser, ôter
change, modify, edit, alter, touch, amend, adjust, tweak, revise, adapt, update | changer, changement, modifier, modification, éditer, toucher, ajuster, adapter, retoucher, faire évoluer, réviser
update, upgrade, bump, refresh, up to date, newer version, latest version, updated | mettre à jour, mise à jour, mis à jour, met à jour, à jour, maj, actualiser, rafraîchir, montée de version, monter de version, monter la version, mettez à jour, mettons à jour, version plus récente, upgrader
replace, substitute, swap, switch, supersede, alternative, in place of, replacement | remplacer, remplacement, substituer, basculer, à la place
override, overwrite, take precedence, shadow | surcharger, écraser, surcharge, redéfinir, supplanter, outrepasser
move, relocate, transfer | déplacer, transférer
copy | copier, copie
keep, retain, preserve, stay, remain, leave | garder, conserver, préserver, rester, laisser
write, written, author, compose, phrase | écrire, écrit, écriture, rédiger, rédaction, formuler, coder
read, consult | lire, lecture, lu, consulter
run, execute, launch, start, invoke, spin up, boot, bring up, fire up | lancer, exécuter, démarrer, exécution, lancement, démarrage, tourner, jouer, dérouler, faire tourner
begin, start, beginning | commencer, début, débuter
stop, halt, kill, shut down, shutdown, terminate | arrêter, arrêt, stopper, tuer, éteindre, couper
cancel, abort, interrupt | annuler, annulation, interrompre, abandonner
finish, complete, end, done | finir, terminer, fin, terminé, achever
pause, suspend | suspendre
wait, sleep, delay, pause | attendre, attente, délai, patienter, temporisation
open | ouvrir, ouvert, ouverture
close | fermer, fermeture, clore, clôturer
enable, activate, turn on, switch on, opt in, switched on | activer, activation, allumer
disable, deactivate, turn off, switch off, opt out, mute, comment out | désactiver, désactivation, neutraliser, couper, inhiber
skip, ignore, bypass, omit, exclude, suppress, silence, leave out, opt out | ignorer, sauter, omettre, exclure, passer outre, se passer, zapper, faire l'impasse, dispenser, faire taire
reset, start over, from scratch, wipe, clean slate, fresh, recreate | réinitialiser, remise à zéro, remettre à zéro, repartir de zéro, recréer, vierge
check, verify, ensure, make sure, confirm, inspect, validate, double check, prove | vérifier, vérification, contrôler, contrôle, assurer, confirmer, s'assurer, valider, garantir
fetch, retrieve, get, obtain, load, pull, grab, gather, collect | récupérer, obtenir, charger, récupération, collecter, rapatrier, aller chercher
send, submit, emit, post, dispatch, deliver, transmit, forward | envoyer, envoi, soumettre, émettre, transmettre, expédier, transmission
receive, incoming | recevoir, reçu, réception, entrant
put, place, live, located, belong, reside, location, stored | placer, mettre, ranger, situer, situé, emplacement, stocker, déposer
next to, alongside, beside, colocate, adjacent, same folder, same directory, near, close to, sibling, colocation, co-located | à côté, même dossier, même répertoire, près, proche, voisin, au même endroit, au plus près, même niveau
define, declare, specify | définir, déclarer, spécifier, préciser, définition, déclaration
split, separate, break up, break down, divide, decompose, extract, slice, carve | séparer, découper, diviser, scinder, découpage, séparation, décomposer, éclater, fractionner, extraire, dissocier
group, combine, gather, bundle, consolidate, centralize, put together | grouper, regrouper, combiner, rassembler, groupe, centraliser, réunir, regroupement
compare, comparison, diff, difference | comparer, comparaison, différence
match, equal, identical, same | correspondre, égal, identique, même, égalité, correspondance
compute, calculate, count | calculer, calcul, compter
manage, handle, deal with, take care | gérer, gestion, traiter, prendre en charge, s'occuper
implement, implementation | implémenter, mettre en œuvre, mise en œuvre
apply | appliquer
follow, respect, comply, adhere, obey, stick to, conform | suivre, respecter, conforme, se conformer
provide, supply, give, pass, offer | fournir, donner, passer, offrir, mettre à disposition
contain, include, hold | contenir, inclure, comporter
explain, explanation, clarify, justify, elaborate | expliquer, explication, clarifier, détailler, expliciter
understand | comprendre, compréhension
assign, allocate | assigner, attribuer, affecter
prepare, ready | préparer, prêt, préparation
improve, improvement, enhance | améliorer, amélioration
increase, raise, grow, increment | augmenter, incrémenter, augmentation
reduce, decrease, lower, minimize, shrink | réduire, diminuer, minimiser, baisser
protect, guard, prevent, safeguard, block | protéger, protection, empêcher, bloquer, prémunir, garde-fou
force, enforce, impose | forcer, imposer
forget, forgot, forgotten, remember | oublier, oubli, penser à
lose, loss, lost, disappear | perdre, perte, perdu, disparaître
fail, failure, broken, break, not work, red, error out, unsuccessful, go wrong | échouer, échec, cassé, casser, ne marche pas, ne fonctionne pas, ne fonctionne plus, ko, en erreur, ne passe pas, ne passe plus, rater, rouge, tomber en erreur
succeed, success, pass, green | réussir, succès, réussite, vert
work, behave, behavior, behaviour | fonctionner, marcher, comportement, fonctionnement
allow, permit, allowed, authorized, acceptable, tolerate, accepted | autoriser, autorisé, permettre, permis, tolérer, avoir le droit, accepter, admis
forbid, forbidden, ban, prohibit, disallow, not allowed, never, off limits, must not, banned | interdit, interdire, interdiction, proscrire, bannir, jamais, prohiber, proscrit, défendu
avoid, discourage, refrain, stay away, steer clear, frowned upon | éviter, déconseillé, s'abstenir
prefer, recommend, favor, favour, preferable, advise, encouraged, preferred | préférer, privilégier, recommander, préconiser, conseillé, favoriser, de préférence, encourager, recommandation
mandatory, required, compulsory, necessary, obligatory, essential, obliged | obligatoire, requis, nécessaire, exigé, indispensable, obligé, impératif, obligation, nécessiter, exiger
limit, maximum, max, cap, at most, exceed, threshold, ceiling, upper bound, no more than, too many, restrict | limite, limiter, plafond, dépasser, seuil, maximal, au plus, restreindre, borne, pas plus de, excéder
minimum, min, at least, minimal | au moins
size, big, large, huge, heavy, massive, enormous, oversized, bulky, how big | taille, gros, grosse, grand, volumineux, lourd, énorme, volume, poids, massif, conséquent
small, short, tiny, concise, brief, minor, trivial, little, lightweight | petit, court, bref, léger, minime, succinct
length, long, how many characters | longueur, longue
duration, how long | durée, combien de temps, durer
frequency, how often, cadence, interval, cycle, regularly, periodically | fréquence, rythme, intervalle, périodicité, régulier, tous les combien
time, hour | temps, heure
second, sec | seconde
day, daily | jour, quotidien, journée, journalier
night, nightly, overnight | nuit, nocturne
week, weekly | semaine, hebdomadaire
month, monthly | mois, mensuel
year, yearly, annual | année, annuel
monday | lundi
tuesday | mardi
wednesday | mercredi
thursday | jeudi
friday | vendredi
weekend, saturday, sunday | samedi, dimanche, week-end
morning | matin
evening | soir
before, prior, ahead, beforehand | avant, préalable, en amont
after, afterwards | après, ensuite
first, initial | premier, première
last, latest, newest, recent, most recent | dernier, dernière, récent, le plus récent
old, previous, former, earlier, older, stale, legacy | ancien, ancienne, précédent, vieux, antérieur, vieille, historique
next, upcoming, future | prochain, suivant, futur
current, existing | actuel, courant, existant
temporary, temp, provisional, transient, interim, short lived | temporaire, provisoire, transitoire, momentané
permanent, forever, irreversible | définitif, irréversible
automatic, automatically, automate, auto | automatique, automatiquement, automatiser
manual, manually, by hand | manuel, manuellement, à la main
direct, directly, straight | directement
single, only one, alone, exactly one, sole | seul, unique, une seule, un seul
multiple, several, many, more than one, numerous, various | plusieurs, nombreux, divers, plus d'un
two, 2 | deux
three, 3 | trois
four, 4 | quatre
five, 5 | cinq
whole, entire, full, complete | entier, complet, totalité
part, partial, piece, portion | partie, partiel, morceau
missing, absent, lack, not found, cannot find, omitted, nonexistent | manquant, manquer, introuvable, inexistant, absence
wrong, incorrect, invalid, bad, mistake, erroneous, accidentally, by mistake, faulty | faux, mauvais, invalide, erroné, par erreur, se tromper, accidentellement, mauvaise
simple, easy, straightforward | facile, simplicité
explicit, clear, descriptive, meaningful, self explanatory, expressive | explicite, clair, parlant, expressif, significatif, évocateur
specific, dedicated, custom, own, bespoke, particular, customize | spécifique, dédié, personnalisé, sur mesure, particulier, personnaliser, maison
generic, general | générique, général
real, actual, genuine | réel, vrai, véritable, vraie, réelle
random | aléatoire, hasard
available, availability | disponible, disponibilité
unnecessary, useless, needless, superfluous, pointless, unneeded | inutile, superflu, pas nécessaire
dangerous, risk, risky, unsafe, danger | dangereux, risque, risqué
quality | qualité
goal, purpose, objective, aim | objectif, finalité, but
cause, origin, source | origine
impact, consequence, effect, affect | conséquence, effet
content | contenu
format, shape | forme
kind, category, sort | catégorie, genre, sorte
person, people, someone, colleague, teammate, peer, coworker, human | personne, collègue, quelqu'un, pair, gens, humain, collaborateur
project | projet
application, app, software, program | appli, logiciel, programme
website, site | site web
logic | logique
system | système
syntax, notation | syntaxe
strategy, approach, technique, method | stratégie, approche, méthode, tactique
principle | principe
mechanism | mécanisme
target, destination | cible, cibler
static | statique
dynamic | dynamique
similar, equivalent, alike | similaire, semblable
additional, extra | supplémentaire, additionnel
detect, notice, spot | détecter, repérer, remarquer
select, selection | sélectionner
rely, based on, depend on, build on | reposer, se baser, s'appuyer, dépendre, basé sur
indicate, mark, signal, denote, flag | indiquer, marquer, signaler
list, enumerate | lister, énumérer, recenser
identify, recognize, distinguish, tell apart | identifier, reconnaître, distinguer, différencier
record, note, write down, keep track | noter, consigner, tracer, garder une trace
link, attach, connect, tie, associate, wire, plug, hook up | lier, relier, attacher, associer, raccorder
mix, mingle, blend | mélanger, mêler, mixer
extend, expand, enrich | étendre, enrichir, élargir, compléter
simplify, ease, streamline | simplifier, faciliter, alléger
postpone, defer, put off, delay | reporter, différer, repousser, retarder
continue, resume, carry on, proceed | continuer, reprendre, poursuivre
repeat, redo, again | répéter, refaire, recommencer
try, attempt, try out | essayer, tenter, essai
plan, anticipate, foresee | prévoir, anticiper, planifier
assume, presume, suppose | supposer, présumer, hypothèse
evaluate, assess, weigh | évaluer, juger
determine, figure out, find out, work out | déterminer
learn, discover | apprendre, découvrir
mean, meaning, stand for | signifier, signification, sens
represent, model | représenter, modéliser
happen, occur, arise | survenir, se produire, arriver
become, turn | devenir
reach, attain, hit | atteindre
enter, type in, key in | entrer, taper, saisir
exit, quit, leave | quitter, sortir
paste | coller
drag, drag and drop | glisser, glisser-déposer
invite, invitation | inviter
join | rejoindre
own, ownership, belong | posséder, appartenir
delegate, hand off | déléguer, confier
guarantee, ensure | garantir, garantie
tolerate, lenient, loose, relax | tolérant, souple, assouplir
strict, rigorous, tight | stricte, rigoureux
exception, exempt, waiver, special case | dérogation, déroger, exempter
violate, violation, infringe | violer, enfreindre
unblock, unlock | débloquer, déverrouiller
pollute, clutter, noise, noisy, spam | polluer, encombrer, bruit
waste | gaspiller, gaspillage
accumulate, pile up, build up | accumuler, s'entasser
interfere, disturb, disrupt | interférer, perturber, gêner
communicate, talk to, interact, exchange | communiquer, dialoguer, interagir, échanger
expose, reveal, leak, disclose | exposer, révéler, dévoiler
take effect, picked up, taken into account | pris en compte, prendre effet
unchanged, untouched, intact, as is | inchangé, tel quel
unexpected, surprising, weird, strange, odd | inattendu, surprenant, bizarre, étrange
unknown, unrecognized | inconnu
unrelated, irrelevant, out of scope, off topic | sans rapport, hors sujet, hors périmètre
relevant, appropriate, suitable | pertinent, approprié, adapté, adéquat
ambiguous, vague, unclear, confusing | ambigu, flou, confus
precise, exact, accurate | précis, exacte
implicit | implicite
different, distinct, separate | différent, distincte
main, primary, principal, core | principale, cœur, central
secondary, auxiliary | secondaire, annexe
basic, elementary | basique, élémentaire
advanced, expert, power user | avancé
official, canonical, source of truth, authoritative | officiel, source de vérité, faire foi
native, built in, builtin, standard library, stdlib, vanilla | natif, intégré, bibliothèque standard
homemade, in house, hand rolled, roll my own | fait maison, en interne
hard, difficult, tricky | difficile, délicat, dur
reliable, robust, solid | fiable, robuste, fiabilité
fragile, brittle | cassant
clean, neat, tidy | propre, proprement
dirty, messy | sale
serious, severe, significant, substantial | grave, sérieux, important, significatif
frequent, common, often | fréquent, courant
rare, seldom, uncommon, niche | rarement, marginal
immediate, immediately, right away, instantly, asap | immédiat, immédiatement, tout de suite, aussitôt
early, soon | tôt
late, overdue | tard, retard
ongoing, in progress, running, pending, in flight | en cours, en attente
sequential, in order, one by one, one at a time, serially | séquentiel, un par un, l'un après l'autre
systematic, every time, each time | systématique, systématiquement, à chaque fois
active, enabled | actif, activé
free, free of charge | gratuit, libre
paid, premium | payant
busy, occupied, in use | occupé
high, higher | haut, élevé, supérieur
low, lower | bas, faible, inférieur
top, beginning, head | en haut, en tête, début
bottom, end | en bas, fin
left | gauche
right | droite
above | au-dessus
below, beneath | en dessous
half | moitié
zero, 0 | zéro
six, 6 | six
ten, 10 | dix
hundred, 100 | cent
thousand, 1000 | mille, millier
quarter, quarterly | trimestre, trimestriel
fortnight, biweekly, two weeks, every other week | quinzaine, deux semaines, quinze jours
afternoon | après-midi
midnight | minuit
today | aujourd'hui
period, window, span | période, fenêtre, créneau
quantity, number, count, how many | quantité, nombre
average, mean, median | moyenne, médiane
total, sum | somme
advantage, benefit | avantage, bénéfice, intérêt
drawback, downside, limitation | inconvénient, désavantage
trade-off, compromise | compromis
advice, tip, trick | conseil, astuce
doubt, unsure, hesitate | doute, hésiter
intent, intention | intention
topic, subject, theme | sujet, thématique
area, field, zone | domaine, secteur
element, item | élément
stack, technology | technologie, techno, socle, pile technique
hardware, equipment | matériel
prevail, precedence, take priority, win | prévaloir, primer, l'emporter, prioritaire
present, presence, exist | présence, exister
enough, sufficient | suffire, suffisant
proof, prove, evidence | preuve, prouver
effort, workload | charge de travail
visit, browse, go to | visiter, se rendre
offer, plan, tier | offre, forfait
relative | relatif
absolute | absolu
`;

/** Words that need no translation. They are listed so that a query which uses one is not taken for off-topic. */
export const FAMILIAR = `
code, script, service, hook, web, action, operation, detail, information, info, note, section, instruction, solution
technical, technique, console, session, port, cookie, item, parent, child, enfant, expression, important, true, mode
product, produit, politique, practice, pratique, situation, native, media
`;
