/** What the server says, by sentence. `{}` is a gap; the first entry that matches is taken. */
export const SERVER_TEXTS_IN_FRENCH: Record<string, string> = {
  // Refusals
  "This needs the {} role in {}; yours is {}.": "Il faut le rôle « @1 » dans $2, et le vôtre est « @3 ».",
  reader: "lecteur",
  editor: "éditeur",
  owner: "propriétaire",
  "Ask one of its owners.": "Adressez-vous à l’un de ses propriétaires.",
  "This key is limited to reading.": "Cette clé ne permet que la lecture.",
  "Use one that may write.": "Prenez-en une qui permet d’écrire.",
  "That is already {} ({}).": "Ce fait existe déjà : $1 (@2).",
  "That passage is already {} ({}).": "Ce passage est déjà le fait $1 (@2).",
  candidate: "candidat",
  proposed: "proposé",
  approved: "approuvé",
  rejected: "rejeté",
  "Edit or approve it.": "Modifiez-le ou approuvez-le.",
  "That quote is not in {}.": "Cette citation ne figure pas dans $1.",
  "This fact is no open proposal.": "Ce fait n’est pas une proposition en attente.",
  "Ask an editor to change it.": "Demandez à un éditeur de le modifier.",
  "`except` would leave out every file.": "Les exceptions écarteraient tous les fichiers.",
  "Reject the fact, or set its use to other.": "Rejetez le fait, ou changez son usage.",
  "the glob {} has a brace without its pair; add or remove one": "Le motif $1 a une accolade sans sa paire.",
  "the glob {} points outside the repository; {}":
    "Le motif $1 sort du dépôt : écrivez-le depuis sa racine, comme src/**.",
  "the glob {} excludes files, {}": "Le motif $1 écarte des fichiers : mettez-le dans les exceptions, sans « ! ».",
  "The client {} already exists.": "Le client $1 existe déjà.",
  "A repository is written as its git URL, or as host/owner/name.":
    "Un dépôt s’écrit par son URL git, ou hôte/propriétaire/nom.",
  "{} would have no owner.": "$1 n’aurait plus de propriétaire.",
  "Make someone else an owner first.": "Nommez-en d’abord un autre.",
  "A user's name is one word {}":
    "Un nom d’utilisateur est un seul mot, fait de lettres, de chiffres et de . _ @ : + -",
  "A key's expiry must be a date in the future.": "La date d’expiration doit être à venir.",
  "A key cannot outlive the one that makes it, which expires at {}.":
    "Une clé ne peut pas survivre à celle qui la crée, qui expire le $1.",
  "An Entra user's key lasts {} days at most.": "La clé d’un utilisateur Entra dure au plus $1 jours.",
  "Choose an earlier expiry.": "Choisissez une date plus proche.",
  "No document could be read in {}.": "Aucun document n’a pu être lu dans $1.",
  "AIM reads {}.": "Voyez plus haut les formats que lit AIM.",
  "The request's body is over the limit of {} MB.": "L’envoi dépasse la limite de $1 Mo.",
  "Send less at a time.": "Envoyez-le en plusieurs fois.",
  "The request lacks this session's CSRF token.": "La session de cette page a changé.",
  "Reload the page.": "Rechargez la page.",

  // Sources that the server reads
  "This server may not read from {}.": "Ce serveur n’a pas le droit de lire $1.",
  "Ask its operator to add that host to AIM_SOURCE_HOSTS.":
    "Demandez à son exploitant d’ajouter cet hôte à AIM_SOURCE_HOSTS.",
  "A server reads the https:// address of {}":
    "Un serveur lit l’adresse https d’un dépôt git ou d’un espace Confluence, non un chemin ou une adresse ssh.",
  "The server already reads {}.": "Le serveur lit déjà $1.",
  "Change that source, or name this one.": "Modifiez cette source, ou nommez celle-ci.",
  "Give the token again along with its user.": "Redonnez le jeton avec son compte.",
  "A token has no space or accent.": "Un jeton n’a ni espace ni accent.",
  "Copy it again.": "Copiez-le de nouveau.",
  "{} refused access; give the source a token that may read it.":
    "$1 a refusé l’accès : donnez à la source un jeton qui permet de le lire.",
  "{} was not found; check the address, and that its token may read it.":
    "$1 est introuvable : vérifiez l’adresse, et que le jeton permet de le lire.",
  "{} is a page; add the repository's clone address instead.":
    "$1 est une page : ajoutez plutôt l’adresse de clonage du dépôt.",
  "{} has no branch, tag or commit {}; check the source's branch.": "$1 n’a ni branche, ni étiquette, ni commit $2.",
  "{} redirects, which is not followed; {}": "$1 redirige ailleurs : vérifiez l’adresse et le jeton.",
  "{} refused the token (HTTP {}); {}":
    "$1 a refusé le jeton (HTTP $2). Cloud demande une adresse e-mail et son jeton d’API, Data Center un jeton personnel seul.",
  "{} needs a token (HTTP {}); {}": "$1 demande un jeton (HTTP $2).",
  "No answer from {} ({}); check the address and the network.":
    "$1 ne répond pas ($2) : vérifiez l’adresse et le réseau.",
  "A group cannot be invited.": "Un groupe ne s’invite pas.",
  "Add it as a member: its people sign in with Entra.": "Ajoutez-le sans lien : ses membres se connectent avec Entra.",

  // Why a fact is stale, or flagged
  "its passage left {}": "son passage a quitté $1",
  "its decision record was replaced by {}": "sa décision a été remplacée par $1",
  "its decision record is marked as {}": "sa décision est marquée « $1 »",
  "nearly the same words": "presque les mêmes mots",
  "another number: {} against {}": "un autre nombre : $1 contre $2",
  "rival choices: {} against {}": "des choix rivaux : $1 contre $2",
  "one rules out what the other asks for": "l’un exclut ce que l’autre demande",

  // Why a fact is in doubt
  "No file uses {}; {} was removed {}.": "Aucun fichier n’utilise $1 ; $2 a été supprimé @3.",
  "No file uses {}; {} did at an earlier ingest.":
    "Aucun fichier n’utilise $1 ; $2 l’utilisait lors d’une lecture antérieure.",
  "No file uses {}.": "Aucun fichier n’utilise $1.",
  "{} was removed {}; there is {}.": "$1 a été supprimé @2 ; il existe $3.",
  "{} was removed {}.": "$1 a été supprimé @2.",
  "in commit {}": "par le commit $1",
  "since an earlier ingest": "depuis une lecture antérieure",
  "{} is not in the repository; there is {}.": "$1 n’est pas dans le dépôt ; il existe $2.",
  "{} is not in the repository.": "$1 n’est pas dans le dépôt.",
  "No {} defines {}.": "Aucun $1 ne définit $2.",
  "It says {}, but {} has {} (line {}).": "Il dit $1, mais $2 indique $3 (ligne $4).",
  "Its scope, {}, matches no file.": "Sa portée, $1, ne couvre aucun fichier.",

  // Why a file was skipped
  "not in a format that AIM reads": "dans un format qu’AIM ne lit pas",
  "ignored by .gitignore": "écarté par .gitignore",
  "an archive; ingest it on its own": "une archive, à déposer seule",
  "an application's pages": "les pages d’une application",
  "read by a program, not by people": "lu par un programme, non par des personnes",
  "editor settings": "des réglages d’éditeur",
  "test data": "des données de test",
  "a changelog": "un journal des changements",
  "issue templates": "des modèles de ticket",
  "a list of names": "une liste de noms",
  "Most of these documents have the same paths as those of the source {}.":
    "La plupart de ces documents ont les mêmes chemins que ceux de la source $1.",

  // Why a fact has its scope
  "set by a person": "fixée par une personne",
  "given with the fact": "donnée avec le fait",
  "chosen by {}": "choisie par $1",
  "the repository's own files ({})": "les fichiers du dépôt ($1)",
  "nothing ties it to some files": "rien ne le lie à certains fichiers",
  "a rule file of the folder {}": "un fichier de règles du dossier $1",
  "{} in its front matter": "$1 dans son en-tête",
  "as {}": "nature « $1 »",
  "its document is set aside": "son document est mis de côté",
  "it reads as being for production code": "il semble viser le code de production",
  "the hand-written source there is {}": "le code écrit là est en $1",
  'its {} speaks of "{}"': "@1 parle de « $2 »",
  'its {} implies "{}"': "@1 évoque « $2 »",
  "its {} speaks of tests": "@1 parle de tests",
  "its {} points to {}": "@1 renvoie à $2",
  "{} (its document's folder)": "@1 (le dossier de son document)",
  "{} (a folder in its {})": "@1 (un dossier que cite @2)",
  "{} (the top of a path in its {})": "@1 (le début d’un chemin que cite @2)",
  "{} (the paths in its {})": "@1 (les chemins que cite @2)",
  "{} (the folders of the paths in its {})": "@1 (les dossiers des chemins que cite @2)",
  "{} (holds most of what its {} names)": "@1 (contient l’essentiel de ce que nomme @2)",
  "{} (holds half of what its {} names)": "@1 (contient la moitié de ce que nomme @2)",
  "{} (the files that its {} names)": "@1 (les fichiers que nomme @2)",
  "{} (a main folder that its {} speaks of)": "@1 (un grand dossier dont parle @2)",
  "{} and {} more": "$1 et $2 de plus",
  text: "son texte",
  heading: "son intertitre",
  example: "son exemple",
  "outer heading": "un titre supérieur",
  title: "le titre de son document",
  section: "sa section",
  introduction: "son introduction",
  document: "son document",

  // Why a document has its kind
  "set by {} for {}": "fixée par $1 pour $2",
  "set by {}": "fixée par $1",
};
