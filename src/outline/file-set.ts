/** Some of a tree's files, one bit each. Scopes are compared by the thousand, which lists of paths would make slow. */
export type FileSet = Uint32Array;

export function createFileSet(treeSize: number, members: Iterable<number> = []): FileSet {
  const set = new Uint32Array(Math.ceil(treeSize / 32));
  for (const file of members) set[file >> 5] = (set[file >> 5] as number) | (1 << (file & 31));
  return set;
}

export const hasFile = (set: FileSet, file: number): boolean => ((set[file >> 5] as number) & (1 << (file & 31))) !== 0;

export function intersect(a: FileSet, b: FileSet): FileSet {
  const both = new Uint32Array(a.length);
  for (let at = 0; at < a.length; at++) both[at] = (a[at] as number) & (b[at] as number);
  return both;
}

export function unite(a: FileSet, b: FileSet): FileSet {
  const either = new Uint32Array(a.length);
  for (let at = 0; at < a.length; at++) either[at] = (a[at] as number) | (b[at] as number);
  return either;
}

export const complement = (set: FileSet): FileSet => set.map((bits) => ~bits);

/** How many files are in both sets. */
export function countShared(a: FileSet, b: FileSet): number {
  let count = 0;
  for (let at = 0; at < a.length; at++) {
    let bits = (a[at] as number) & (b[at] as number);
    if (bits === 0) continue;
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}

export function listFiles(set: FileSet): number[] {
  const files: number[] = [];
  for (let at = 0; at < set.length; at++) {
    for (let bits = set[at] as number; bits !== 0; bits &= bits - 1)
      files.push(at * 32 + 31 - Math.clz32(bits & -bits));
  }
  return files;
}
