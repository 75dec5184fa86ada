// Finds credentials by their shape or by the name beside them. Every pattern is bounded or starts on a fixed word.
import { isFilledIn, looksRandom } from "./values.js";

export interface Detector {
  kind: string;
  /** Its `secret` group, or else the whole match, is the credential. */
  pattern: RegExp;
  confirms(secret: string, match: RegExpExecArray): boolean;
}

const detectByShape = (kind: string, pattern: RegExp): Detector => ({ kind, pattern, confirms: isFilledIn });

export const PASSWORD = "pass(?:word|wd|phrase)|(?<![a-z])(?:pwd|mdp)|_pass|mot[ _-]de[ _-]passe";
const SECRET =
  "secret(?:[_-]?key(?:_base)?)?|token|jeton|(?:api|access|account|private|signing|encryption|master|app|subscription|licen[cs]e)[ _-]?key|cl[ée] (?:d['’])?api";
/** In a command, `|` and `>` pipe and redirect. They name a value only in a table's row, and after an XML tag's name. */
const CELL_OR_TAG = String.raw`\|(?<=(?:^|\n)[ \t>]{0,20}\|[^\n\x60]{0,300}(?:\x60[^\n\x60]{0,100}\x60[^\n\x60]{0,300}){0,3})|>(?<=<[\w:.-]{1,80}(?: [^<>\n]{0,100}")?>)`;
const ASSIGNS = String.raw`["'\x60*]{0,3}[ \t\u00a0\u202f]{0,20}(?:=>|:=|[:=]|${CELL_OR_TAG}| is | est )\*{0,2}[ \t\u00a0]{0,20}\*{0,2}`;
const VALUE = String.raw`(?:["'\x60]|«\s)?(?<secret>[^\s"'\x60]{4,4096})`;

export const DETECTORS: Detector[] = [
  detectByShape("an AWS access key", /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/dg),
  detectByShape("a GitHub token", /\b(?:gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,})/dg),
  detectByShape("a GitLab token", /\bgl(?:pat|dt|rt|ptt)-[\w-]{20,}/dg),
  detectByShape("a Slack token", /\b(?:xox[abeprs]|xapp)-\d[A-Za-z\d-]{10,}/dg),
  detectByShape(
    "a webhook secret",
    /(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com\/webhookb2)\/(?<secret>[\w/@-]{20,})/dg,
  ),
  detectByShape(
    "an API key",
    /\b(?:[sr]k_(?:live|test)_[A-Za-z\d]{16,}|aim[a-z]_[\da-f]{40,}|whsec_\w{24,}|AIza[\w-]{35}|GOCSPX-[\w-]{20,}|SG\.[\w-]{22}\.[\w-]{43}|(?:npm|hf)_[A-Za-z\d]{34,}|pypi-AgE[\w-]{40,}|dckr_pat_[\w-]{20,}|hv[sb]\.[\w-]{24,}|ATATT[\w=-]{40,})/dg,
  ),
  { kind: "an API key", pattern: /\bsk-[\w-]{24,}/dg, confirms: (secret) => looksRandom(secret.slice(3), 24) },
  detectByShape("a Microsoft Entra secret", /(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/dg),
  detectByShape("a JSON Web Token", /(?<![\w-])eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/dg),
  {
    kind: "a password in an address",
    pattern: /:\/\/(?<user>[^\s:/@]{0,100}):(?<secret>[^\s/"'`]{1,200})@[\w[$<{]/dg,
    confirms: (secret, match) =>
      isFilledIn(secret) && secret !== match.groups?.user && !/^[A-Z_]+$|^\w*pass(?:word)?$/.test(secret),
  },
  {
    kind: "a token in an address",
    pattern: /:\/\/(?<secret>\w{20,200})@\w/dg,
    confirms: (secret) => looksRandom(secret, 20),
  },
  { kind: "a signed address", pattern: /[?&](?:sig|X-Amz-Signature)=(?<secret>[\w%+/=]{20,})/dg, confirms: isFilledIn },
  {
    kind: "an authorization header",
    pattern: /\b(?:Bearer|Basic|Authorization: \w{3,10}) (?<secret>[\w.~+/=-]{12,})/dg,
    confirms: (secret) => looksRandom(secret, 12),
  },
  {
    kind: "a password",
    pattern:
      /(?:--password |sshpass -p ?|\bmysql(?:dump)? [^\n]{0,100}-p|\blogin [^\n]{0,100} -p | (?:-u|--user) ["']?[\w.@-]{1,60}:|IDENTIFIED BY |PASSWORD (?='))["']?(?<secret>[^\s"'`]{6,200})/dg,
    confirms: (secret) => looksRandom(secret, 6),
  },
  {
    kind: "a password",
    // A few words may say whose it is: "le mot de passe du compte admin est …".
    pattern: new RegExp(String.raw`(?:${PASSWORD})(?: [\p{L}'’-]{1,20}){0,5}?${ASSIGNS}${VALUE}`, "dgiu"),
    confirms: (secret, [whole]) =>
      looksRandom(secret, 6) || (/^\w+=["']?[A-Za-z]{12,}$/.test(whole) && isFilledIn(secret)),
  },
  {
    kind: "a secret",
    pattern: new RegExp(`(?:(?:${SECRET})${ASSIGNS}|--(?:\\w{1,20}-)?(?:${SECRET}) )${VALUE}`, "dgi"),
    confirms: (secret) => looksRandom(secret, 12),
  },
  {
    kind: "a secret",
    pattern: new RegExp(`(?<!PUBLIC|PUBLISHABLE|CACHE)_KEY${ASSIGNS}${VALUE}`, "dg"),
    confirms: (secret) => looksRandom(secret, 24),
  },
  {
    kind: "a password",
    // An account, then its password: "Identifiants : admin / …".
    pattern: new RegExp(String.raw`(?:identifiants|credentials)${ASSIGNS}\x60?[\w.@-]{1,60}\x60? / ${VALUE}`, "dgi"),
    confirms: (secret) => looksRandom(secret, 6),
  },
];
