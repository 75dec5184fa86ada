// The role that a file's folders and name show.
import { fold } from "../common/text.js";

const TEST_FOLDER =
  /^(?:tests?|__tests?__|__mocks__|specs?|e2e|cypress|playwright|features\/steps|testing|[\w.-]*[a-z]Tests?|[\w.-]+[._-](?:[Tt]ests?|e2e|E2E)(?:\.[\w.]+)?|Tests?|Behat)$/;
const TEST_SUFFIX = /(?:[._-](?:test|spec|cy|e2e-spec)|(?<=[a-z\d])Tests?)$/;
const TEST_NAME = /^(?:test_|tests$|conftest$)/;

export const isTestFolder = (name: string): boolean => TEST_FOLDER.test(name);

/** The pattern that makes a name, without its extension, a test's: `*.spec`, `*Test`, `test_*`. */
export function testNamePattern(stem: string): string | undefined {
  const suffix = TEST_SUFFIX.exec(stem)?.[0];
  if (suffix) return `*${suffix}`;
  const name = TEST_NAME.exec(stem)?.[0];
  return name === "test_" ? "test_*" : name;
}

export function splitPath(path: string): { folders: string[]; stem: string; extension: string } {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  const dot = name.lastIndexOf(".");
  return dot > 0
    ? { folders, stem: name.slice(0, dot), extension: name.slice(dot) }
    : { folders, stem: name, extension: "" };
}

export function isTest(path: string): boolean {
  const { folders, stem } = splitPath(path);
  return folders.some(isTestFolder) || testNamePattern(stem) !== undefined;
}

/** The words of a name as it spells them: `InvoiceJPAEntity` gives Invoice, JPA and Entity. */
export function splitName(name: string): string[] {
  return name.match(/[a-z]\d+[a-z]\b|\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu) ?? [];
}

/** The form in which a document's words are compared with a path's. */
export function singularize(word: string): string {
  return fold(word)
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=ss|x|ch|sh)es$|(?<=..[^s])s$/, "");
}

/** The words that could name a role or a subject in a file's or folder's name. */
export function listRoleWords(name: string): string[] {
  return splitName(name)
    .filter(({ length }) => length > 1)
    .map(singularize);
}
