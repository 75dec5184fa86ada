export interface Run {
  kind: "same" | "removed" | "added";
  text: string;
}

/** Past this many pairs of words, what differs is shown as replaced whole. */
const MAX_PAIRS = 250_000;

const tokenize = (text: string) => text.match(/\s+|[\p{L}\p{N}]+|./gsu) ?? [];

/** The words that two texts share, in order, and those that only one of them has. */
export function diffWords(before: string, after: string): Run[] {
  const [a, b] = [tokenize(before), tokenize(after)];
  const runs: Run[] = [];
  const add = (kind: Run["kind"], text = "") => {
    const last = runs.at(-1);
    if (last?.kind === kind) last.text += text;
    else if (text) runs.push({ kind, text });
  };

  let head = 0;
  while (head < a.length && a[head] === b[head]) add("same", a[head++]);
  let tail = 0;
  while (tail < Math.min(a.length, b.length) - head && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const [old, fresh] = [a.slice(head, a.length - tail), b.slice(head, b.length - tail)];

  const shared = old.length * fresh.length <= MAX_PAIRS ? buildLcsTable(old, fresh) : undefined;
  let [i, j] = [0, 0];
  while (shared && i < old.length && j < fresh.length) {
    if (old[i] === fresh[j]) {
      add("same", old[i++]);
      j++;
    } else if (shared(i + 1, j) >= shared(i, j + 1)) add("removed", old[i++]);
    else add("added", fresh[j++]);
  }
  add("removed", old.slice(i).join(""));
  add("added", fresh.slice(j).join(""));
  add("same", a.slice(a.length - tail).join(""));
  return groupIntoPhrases(runs);
}

/** Two changes with only a space between them read better as one. */
function groupIntoPhrases(runs: Run[]): Run[] {
  const phrases: Run[] = [];
  let [removed, added] = ["", ""];
  const close = () => {
    phrases.push({ kind: "removed", text: removed }, { kind: "added", text: added });
    [removed, added] = ["", ""];
  };
  for (const [index, run] of runs.entries()) {
    const isGap = run.text.trim() === "" && index > 0 && index < runs.length - 1;
    if (run.kind === "same" && !isGap) {
      close();
      phrases.push(run);
      continue;
    }
    if (run.kind !== "added") removed += run.text;
    if (run.kind !== "removed") added += run.text;
  }
  close();
  return phrases.filter(({ text }) => text !== "");
}

/** The length of the longest common subsequence from each pair of positions on. */
function buildLcsTable(a: string[], b: string[]) {
  const width = b.length + 1;
  const lengths = new Uint32Array((a.length + 1) * width);
  const from = (i: number, j: number) => lengths[i * width + j] ?? 0;
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      lengths[i * width + j] = a[i] === b[j] ? from(i + 1, j + 1) + 1 : Math.max(from(i + 1, j), from(i, j + 1));
    }
  }
  return from;
}
