/** Writing, structuring and testing code. */
export const CODE = `
name, naming, called, rename | nom, nommer, nommage, appeler, renommer, nomenclature, dénomination, intitulé, baptiser, dénommer
casing, letter case, capitalization, capitalize, letter casing | casse
uppercase, upper case, capital letter, all caps, capitalize | majuscule
lowercase, lower case | minuscule
prefix, start with, begin with, prepend, leading, starts with | préfixe, préfixer, commencer par, débuter par
suffix, end with, ending, trailing, append | suffixe, suffixer, terminer par, finir par, se terminer par
abbreviation, acronym, shorthand, abbreviate, shorten, short form | abréviation, acronyme, sigle, abréger, diminutif
plural | pluriel
singular | singulier
verb | verbe
word, term, vocabulary, terminology, wording, glossary | mot, terme, vocabulaire, terminologie, glossaire, lexique
convention, guideline, rule, standard, policy, best practice, norm, etiquette | règle, norme, consigne, bonne pratique, directive, préconisation, charte
code style, coding style, style guide, formatting, formatter, reformat, autoformat, pretty print | formatage, formater, mise en forme, style de code, reformater, formateur, style d'écriture
lint, linter, linting, static analysis, code checker, style check, checker | analyse statique, analyseur, vérificateur
indentation, indent | indenter, retrait
tab | tabulation
space, whitespace, blank | espace, blanc
line, row | ligne
line break, newline, new line, line ending | saut de ligne, retour à la ligne, fin de ligne
quote, quotation mark | guillemet, apostrophe
semicolon | point-virgule
comma | virgule
hyphen, dash, kebab case | tiret, trait d'union
underscore, snake case | tiret bas
brace, curly bracket | accolade
bracket, parenthesis, parentheses | crochet, parenthèse
character, char, letter | caractère, lettre
comment, docstring, annotate, doc comment | commentaire, commenter
function, method, routine, func, procedure | fonction, méthode
arrow function, lambda, anonymous function, closure | fonction fléchée, fonction anonyme
parameter, argument, param, arg, kwarg | paramètre
return, give back, yield, hand back | retourner, renvoyer, retour
variable, var | variable
constant, const | constante
magic number, hardcode, hard coded, literal, hardcoded, inline value | en dur, nombre magique, littéral, codé en dur, valeur brute
class | classe
object, instance | objet
constructor, instantiate | constructeur, instancier
inheritance, inherit, extend, subclass, derive, base class, superclass | héritage, hériter, étendre, classe mère, classe parente, dériver
interface, contract | contrat
type, typing, type annotation | typage, typer
cast, type assertion, coercion, type cast, coerce, force type | transtypage, caster, forcer le type
enum, enumeration | énumération
property, attribute, field, prop | propriété, attribut, champ
array, list, slice, collection | tableau, liste
string, text | chaîne, chaîne de caractères, texte
number, integer, numeric, digit, int | nombre, entier, numéro, chiffre, numérique
boolean, bool, true or false | booléen
null, nil, undefined, nullable, none, missing value | nul, nulle, indéfini, absence de valeur
empty, blank | vide
value | valeur
key | clé, clef
default, fallback, out of the box, preset | défaut, par défaut, repli
optional, opt in, not required | optionnel, facultatif, pas obligatoire
loop, iterate, iteration, for each, foreach, traverse | boucle, itérer, parcourir
condition, conditional, if statement, ternary | conditionnel, ternaire
nested, nesting, depth, deep | imbriqué, imbrication, profondeur
immutable, readonly, read only, frozen | immuable, lecture seule, immutabilité
mutate, mutation, mutable, in place | muter, en place
side effect | effet de bord
async, asynchronous, await, promise | asynchrone, promesse
synchronous, blocking | synchrone, bloquant
concurrency, concurrent, parallel, simultaneous, at the same time, thread | parallèle, simultané, en même temps, concurrence
lock, mutex, deadlock | verrou, verrouiller, interblocage
callback, handler, listener | gestionnaire, écouteur
event | événement
error, exception, failure, fault, err | erreur, échec
throw, raise, rethrow, propagate, bubble up | lever, lancer une exception, jeter, propager, remonter
catch, handle, error handling, try catch, swallow, trap | attraper, intercepter, gérer, gestion des erreurs, capturer, catcher
crash, panic, blow up, die, segfault, abort | planter, plantage, crasher, exploser, tomber, paniquer
warning, warn, complain, caution | avertissement, avertir, mise en garde, se plaindre, râler
stack trace, traceback, backtrace | pile d'appels
import, include, pull in, bring in | importer, inclure
export, expose | exporter, exposer
circular, cyclic, cycle | circulaire, cyclique
module, package | paquet, paquetage
library, lib, package, dependency, third party, crate, gem, external package | bibliothèque, librairie, dépendance, brique
dependency, dep, depend | dépendance, dépendre
dependency injection, inject, di | injection de dépendances, injecter
framework | cadriciel
plugin, extension, addon | greffon
helper, utility, util, convenience function | utilitaire, fonction d'aide, outil
wrapper, wrap, encapsulate | encapsuler, envelopper, englober
file | fichier
folder, directory, dir, subfolder, subdirectory, subtree | dossier, répertoire, sous-dossier, sous-répertoire
path, location | chemin, emplacement
root, top level | racine
structure, layout, organize, organise, organization, tree, hierarchy, arrange, lay out | arborescence, organiser, organisation, structurer, hiérarchie, agencer, rangement, découpage
architecture, design | conception, concevoir
layer, tier | couche
domain, business, business logic | domaine, métier, logique métier
use case, usecase | cas d'usage, cas d'utilisation
entity, model | entité, modèle
controller | contrôleur
adapter | adaptateur
factory, builder | fabrique
pattern | motif, patron
coupling, coupled, decouple | couplage, coupler, découpler
boundary, bounded context | frontière, contexte borné
responsibility, concern | responsabilité
refactor, refactoring, rewrite, restructure, rework, tidy, reorganize | refacto, refactoriser, réécrire, refonte, remanier, réusiner, remaniement, réorganiser
duplicate, duplication, copy paste, repeat, redundant, twice, dry, repetition, reinvent | doublon, dupliquer, copier-coller, répéter, redondant, redondance, répétition, recopier, réinventer
reuse, reusable, shared, common, share, factor out, cross cutting | réutiliser, partagé, commun, mutualiser, partager, factoriser, réutilisable, transverse, transversal
dead code, unused, leftover, unreferenced, orphan, no longer used | code mort, inutilisé, orphelin, plus utilisé
legacy, technical debt, tech debt | dette technique, code historique
deprecated, obsolete, outdated, deprecation, sunset, end of life, phase out, retire, discontinued | déprécié, obsolète, périmé, dépréciation, désuet, abandonné, fin de vie
readable, readability, legible, understandable, clarity | lisible, lisibilité, compréhensible, clarté
complex, complexity, complicated | complexe, complexité, compliqué
generate, generated, codegen, scaffold, autogenerated, regenerate, auto generated | générer, généré, génération, régénérer, autogénéré
template, boilerplate, skeleton, starter, stencil | modèle, gabarit, squelette, trame, canevas
regex, regexp, regular expression | expression régulière
parse, parser | analyser, parseur
serialize, serializer, marshal, deserialize | sérialiser, sérialiseur, désérialiser
convert, transform, conversion, mapping, turn into, translate | convertir, transformer, transformation, mapper
encoding, charset, encode | encodage, encoder
compile, compiler, transpile | compiler, compilation, compilateur
language, programming language | langage, langue
private, internal, unexported, non public | privé, interne
public, exported | publique
global | globale
scope, perimeter | portée, périmètre
context | contexte
test, testing, spec, automated test | tester, éprouver
unit test, unit testing | test unitaire, tu
integration test | test d'intégration
end to end, e2e, acceptance test, browser test, functional test, ui test, system test | bout en bout, test d'acceptation, test fonctionnel, test de parcours, test système
test suite, test case, scenario | suite de tests, cas de test, scénario
mock, stub, fake, spy, test double, simulate, monkeypatch, stand in, dummy, emulate | bouchon, bouchonner, mocker, simuler, doublure, simulacre, espion, stubber, factice, fictif, espionner, simulation, faux
fixture, test data, seed, sample data, dummy data, factory, test record, mock data, fake data | jeu de données, données de test, jeu d'essai, données fictives, données d'exemple, fausses données
assertion, assert, expect, expectation | attendu, asserter
coverage, cover | couverture, couvrir
flaky, flakiness, intermittent, unstable, unreliable, randomly, sporadic, nondeterministic, at random, sometimes fail, occasionally | instable, aléatoire, aléatoirement, sporadique, capricieux, une fois sur deux, de temps en temps
regression | régression, non-régression
snapshot | instantané
isolation, isolated, independent, standalone, self contained | isolé, indépendant, autonome, isoler
selector, locator, test id, testid, query element, find element | sélecteur, cibler un élément
teardown, cleanup, clean up, tear down, tidy up | nettoyage, nettoyer, ménage
debug, debugging, troubleshoot, diagnose, investigate, breakpoint, step through, track down | déboguer, débugger, débogage, diagnostiquer, dépanner, dépannage, investiguer, debugger, déboggage, pas à pas, enquêter
bug, defect, issue, problem, glitch, malfunction, trouble | bogue, anomalie, problème, dysfonctionnement, souci, défaillance, incident
fix, bugfix, repair, solve, resolve, correct, patch, mend, remedy, address, solution | corriger, correctif, correction, réparer, résoudre, remédier, régler, résolution, fixer
workaround, work around, hack, bypass, get around, circumvent, stopgap | contournement, contourner, palliatif, pallier, rustine
pitfall, gotcha, trap, caveat, known issue, footgun, quirk, beware | piège, écueil, problème connu, point d'attention, vigilance
reproduce, repro | reproduire
editor, ide | éditeur
documentation, doc, readme, document, manual, handbook | documenter, notice
example, sample, snippet | exemple, extrait
diagram, chart, graph | diagramme, schéma, graphique
source code, source file, codebase | code source, fichier source
statement, instruction, clause | instruction
operator | opérateur
equality, strict equality, comparison | égalité, comparaison stricte
assignment, assign, reassign | affectation, affecter, réassigner
declaration, declare | déclarer
destructure, destructuring, unpack, spread | déstructurer, décomposition
getter, setter, accessor | accesseur, mutateur
keyword argument, named argument, named parameter | argument nommé, paramètre nommé
positional | positionnel
default export | export par défaut
named export | export nommé
relative import, relative path | import relatif, chemin relatif
absolute import, absolute path, path alias | import absolu, chemin absolu
type hint, type annotation, annotate, typed | annotation de type, annoter
type check, typecheck, type checker, type error | vérification de type, erreur de type, erreur de typage
type guard, narrowing, narrow | garde de type, affiner
infer, inference, deduce | inférer, inférence, déduire
union, variant, sum type | variante
template literal, template string, f-string, string interpolation, format string | chaîne formatée
line length, line width, long line, column limit, characters per line, wrap | longueur de ligne, ligne longue, caractères par ligne
blank line, empty line | ligne vide
trailing comma, dangling comma | virgule finale
double quote, single quote | guillemet double, guillemet simple
file name, filename | nom de fichier
file extension, suffix | extension
license header, copyright notice, file header, spdx | en-tête de licence
todo, fixme, reminder | à faire, pense-bête
pure, pure function | fonction pure
singleton, global state, global variable, shared state, static variable, global | variable globale, état global, état partagé, variable statique
composition, compose, mixin | composer
polymorphism, overload | polymorphisme, surcharge
encapsulation, visibility | visibilité
repository, dao, data access, persistence layer | accès aux données, couche de persistance
dto, data transfer object, view model | objet de transfert
value object | objet valeur
business rule, domain logic, invariant | règle métier, règle de gestion
hexagonal, ports and adapters, clean architecture, onion | architecture hexagonale
monolith, monolithic | monolithe, monolithique
modular, modularity | modulaire, modularité
over-engineering, yagni, premature | sur-ingénierie, prématuré
code smell, anti-pattern, bad practice | mauvaise pratique
maintainable, maintainability | maintenable, maintenabilité
error message | message d'erreur
custom error, error class, error type, sentinel | erreur métier, erreur personnalisée, type d'erreur
exit code, exit status, return code | code de sortie
silently, silent, quiet | silencieux, silencieusement
unhandled, uncaught | non géré
cancellation, cancel, abort signal | annulation
defer, finally, release resource | libérer
allocation, allocate, garbage collection, gc | ramasse-miettes
tdd, test first, test driven | test d'abord
bdd, given when then, arrange act assert, gherkin | étant donné
table driven, parameterized, parametrize, data driven, test matrix | test paramétré
visual regression, screenshot test, visual test | régression visuelle, test visuel
component test | test de composant
contract test, pact | test de contrat
fuzz, fuzzing, property based | test aléatoire
golden file, snapshot, expected output, baseline | fichier de référence
test runner, harness, test framework | lanceur de tests
test file, spec file | fichier de test
page object, page model | objet page
setup, before each, beforeeach, arrange | mise en place, préparation
clock, fake timer, current time, system time, freeze time | horloge, heure courante, date courante, date du jour
subset, only one, single test, specific test | sous-ensemble, un seul test
headless | sans interface
user interaction, user event, user action | interaction, action utilisateur
implementation detail, internals | détail d'implémentation
inspect, devtools, developer tools | inspecter, outils de développement
autofix, auto fix, fix automatically | correction automatique
autocomplete, completion, intellisense | autocomplétion, complétion
ignore comment, suppression, noqa, nolint, eslint-disable, ts-ignore, disable rule | désactiver la règle
false positive | faux positif
inline | en ligne, en-ligne
docs site, website, documentation site | site de documentation
table of contents, toc, sidebar | sommaire, table des matières
paragraph, section, chapter | paragraphe, chapitre
bullet, list item | puce
code block, fence, code sample | bloc de code
broken link, dead link | lien mort, lien cassé
tense, past tense, present tense, mood | temps, conjugaison, conjuguer, infinitif
emoji, gitmoji, emoticon | émoticône
`;
