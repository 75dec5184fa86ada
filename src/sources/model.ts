import type { RepositoryFiles } from "../common/repository-files.js";
import type { SourceKind } from "../common/source-kinds.js";

export interface SourceFile {
  /** From the root, with `/`. */
  path: string;
  size: number;
  /** Where the source numbers its documents' versions: while it is the same, the file need not be read. */
  version?: string;
  /** Where people read it, if the source has no `linkTemplate`. */
  link?: string;
  /** The agents' rule files that link to it or import it. */
  loadedAs?: string[];
  read(): Promise<Uint8Array>;
}

export interface SkippedFile {
  path: string;
  reason: string;
  /** True when it should have been read and could not be, as against being left out on purpose. */
  failed: boolean;
}

/** What the user asked for. A source remembers it, so that it can be read again. */
export interface SourceOptions {
  /** For a file or folder, a folder above it; for a zip or git URL, a folder inside it. */
  root?: string;
  ref?: string;
  /** Patterns in .gitignore syntax, with braces, from the ingested folder or from the root. */
  include?: string[];
  exclude?: string[];
}

/** A source's files at one moment. */
export interface Snapshot {
  /** Its git remote and subfolder, else its real path. Never holds credentials. */
  name: string;
  kind: SourceKind;
  /** What to open to read it again. Never holds credentials. */
  location: string;
  /** The git remote, as `host/owner/name`. */
  remote?: string;
  /** Set only when the files are exactly this commit's. */
  commit?: string;
  /** A link to lines on a known forge, with `{path}`, `{first}` and `{last}` to fill in. */
  linkTemplate?: string;
  documents: SourceFile[];
  /** PNG and JPEG files, read only if a document shows them. */
  images: SourceFile[];
  skipped: SkippedFile[];
  /** How many files of each extension are no documents, such as code and pictures. */
  otherFiles?: Record<string, number>;
  /** Absent for a zip, an upload, or a file outside any checkout. */
  listFiles?(): Promise<RepositoryFiles>;
  /** Removes what was fetched. */
  close(): Promise<void>;
}

export type Selection = Pick<Snapshot, "documents" | "images" | "skipped" | "otherFiles">;
