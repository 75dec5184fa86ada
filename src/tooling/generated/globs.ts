import { posix } from "node:path";
import { anchorGlob } from "../coverage.js";
import { getFolder, type Repository } from "../repository.js";

const MAX_GLOBS = 40;

/** Few globs that match these files and no other. They also cover the next file that the same tool writes. */
export function summarizePaths(repository: Repository, paths: string[]): string[] {
  const members = new Set(paths);
  const left = new Set(paths);
  const globs: string[] = [];
  for (const path of left) {
    if (globs.length === MAX_GLOBS) break;
    const isExact = (glob: string) => {
      const matched = repository.matching(glob);
      return matched.length > 1 && matched.every((file) => members.has(file));
    };
    const glob = listPatterns(path).find(isExact) ?? anchorGlob("", path);
    for (const file of repository.matching(glob)) left.delete(file);
    globs.push(glob);
  }
  return globs;
}

/** The patterns that `api/v1/user_gen.go` might belong to, the likeliest first. */
function listPatterns(path: string): string[] {
  const name = posix.basename(path);
  const folders = [...getFolder(path).matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const suffixes = [...name.matchAll(/[._-]/g)].map(({ index }) => `*${name.slice(index)}`).reverse();
  const prefix = /^[a-z]+[_-]/i.exec(name)?.[0];
  const extension = `*${posix.extname(name)}`;
  const names = [...suffixes.filter((suffix) => suffix !== extension), ...(prefix ? [prefix + extension] : []), name];
  return [
    ...folders.map((folder) => `${folder}**`),
    ...["", ...folders].flatMap((folder) => names.map((pattern) => `${folder}**/${pattern}`)),
    ...folders.map((folder) => `${folder}**/${extension}`),
  ];
}
