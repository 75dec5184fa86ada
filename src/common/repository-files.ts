/** Every file of the repository that a source is in, code included. */
export interface RepositoryFiles {
  /** From the root, with `/`. */
  paths: string[];
  /** Gives those of the files that can be read and are small enough to be hand-written, in order. */
  read(paths: string[]): AsyncIterable<[path: string, bytes: Uint8Array]>;
  /** Whether it is in the ingested folder, and passes `--include` and `--exclude`. No other file is quoted. */
  isChosen(path: string): boolean;
  /** Those of these files that differ from the last commit. */
  listUncommitted(paths: string[]): Promise<string[]>;
  /** The subjects of the latest commits that people wrote, where there is a history. */
  listSubjects(): Promise<string[]>;
  /** The files that its history deleted, the latest first. */
  listDeleted(): Promise<{ path: string; commit: string }[]>;
}
