import type { RuleFields } from "../facts/fields.js";

/** The fields of a fact that rule files and the hook show. */
export type Rule = Omit<RuleFields, "use" | "status">;

export interface GoverningRule extends Rule {
  /** Those of the files asked about that it governs. Empty for a rule with no scope. */
  paths: string[];
}

/** The agent signs its user in to Entra instead of sending a key. */
export interface SignIn {
  scope: string;
  /** The public client that the tenant registered for agents. VS Code has its own. */
  clientId?: string;
}

/** Where the facts are. A store's `file` is named unless it is the default one; a PostgreSQL address never is. */
export type Origin =
  { kind: "server"; url: string; signIn?: SignIn } | { kind: "store"; file?: string } | { kind: "database" };

export interface Connection {
  client: string;
  repo?: string;
  origin: Origin;
  /** The words that start `aim`. */
  launcher: [command: string, ...args: string[]];
  /** Whether the hook holds a write until the file's rules were shown. */
  hold: boolean;
}

/** The checkout being connected. */
export interface Place {
  root: string;
  /** The main checkout, when `root` is a linked worktree of it. */
  mainRoot: string;
  isPrivate: boolean;
  isTracked(path: string): boolean;
  exists(path: string): boolean;
}

/** AIM's entry in one configuration file. `undefined` stands for a missing file, in arguments and results. */
export interface Part {
  role: "server" | "pointer" | "hook" | "skill";
  /** From the top of the checkout, or absolute for a file of the user's own settings. */
  path: string;
  /** True when the file is another agent's, and this agent reads it only if it exists. */
  isBorrowed?: boolean;
  add(text: string | undefined, connection: Connection): string;
  remove(text: string): string | undefined;
  /** What the file holds of it now. */
  read(text: string): unknown;
}

/** Something in a file that would stop the agent from using AIM. `find` says what it is, and how to mend it. */
export interface Obstacle {
  path: string;
  find(text: string): string | undefined;
}

/** Rules that an agent reads from one folder, a file for each scope. */
export interface ScopedRuleFiles {
  folder: string;
  extension: string;
  /** The lines between the `---`. No globs means every file. */
  frontMatter(globs: string[], description: string): string[];
}

/** Rules that an agent reads from a file of one name, in any folder. */
export interface NestedRuleFiles {
  name: string;
  /** A file that it reads instead, in a folder that has both. */
  override?: string;
}

export interface Agent {
  label: string;
  /** Its own folder in a repository. */
  folder: string;
  rules: ScopedRuleFiles | NestedRuleFiles;
  /** Of one scoped file, or of the nested files from the root down to one folder. */
  advisedSize: { max: number; unit: "lines" | "bytes" };
  parts(place: Place): Part[];
  obstacles(place: Place): Obstacle[];
  /** What connecting in this place can't do by itself. */
  findCaveat?(place: Place): string | undefined;
  /** What is left for the user to do after connecting. */
  nextStep: string;
}

/** A file that a tool call reads or writes. */
export interface Touch {
  /** Absolute, or from the event's folder. */
  file: string;
  access: "read" | "write";
  isThroughShell?: boolean;
}
