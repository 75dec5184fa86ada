// Tells a real secret from what documentation writes in its place.

const PLACEHOLDER =
  /^[%@~:/.[({<*]|^\$[\w:]+$|^\$\w+[.[/-]|[<>{}…]|\$\(|\.\.\.|\*\*\*|x{4}|0{8}|change[-_ ]?(?:me|it|this)|example|exemple|sample|dummy|placeholder|redacted|replace|^(?:your|my|votre|mon|ton|some|fake|test)(?:[-_]|pass|secret|token|api)|[-_](?:here|ici)$/i;
const COMMON_WORD =
  /^(?:pass(?:word|wd)?|pwd|mdp|mot[-_]?de[-_]?passe|secret|token|admin|root|user|guest|test|postgres|mysql|redis|dev|local|demo|foo|bar|argon2\w*|pbkdf2[\w-]*|(?:scram-)?sha-?\d+|aes-?\d+|base64|utf-?8|oauth2)$/i;
/** A variable, a call, a path, an address or a few words joined up. */
const NAME =
  /^(?:[A-Za-z_-]+(?:\.[A-Za-z_][\w-]*)+$|[\w.]+[([]|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|[a-z]+:\/\/|[a-z_-]+(?:\/[a-z_.-]+)+$|(?:[a-z]{2,}\d{0,3}[-_])+[a-z]+\d?$)/;

/** A regular expression that looks for secrets, or a format that prints one. */
const PATTERN = /\\[sSwWd][*+?{]|^\\[\dsSwWdK]|\[\^|\[(?:a-z|A-Z|0-9|:)|\.[*+][?)/$]|\.\*$|\(\?[:=!<]|^\^/;

export const isFilledIn = (secret: string) =>
  !PLACEHOLDER.test(secret) && !PATTERN.test(secret) && !COMMON_WORD.test(secret);

export function looksRandom(secret: string, minLength: number): boolean {
  if (secret.length < minLength || !isFilledIn(secret) || NAME.test(secret)) return false;
  const caseChanges = secret.match(/[a-z][A-Z]/g)?.length ?? 0;
  return /\p{L}/u.test(secret) && (/\d|[!@#$%^&+=?]./.test(secret) || caseChanges > secret.length / 6 + 1);
}
