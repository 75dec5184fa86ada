// Fits the weights on the labelled repositories. The same labels and code give the same file.
//
//   npm run fit -- <folder of clones>
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { MODEL_NAMES, parseWeights, WEIGHTS_FILE } from "../src/learning/weights.js";
import { checkOut, DEFAULT_CLONES } from "./clones.js";
import { FOLDS_FOLDER, type Fold, fitStage, formatWeights, weightsFileWithout } from "./fit/folds.js";
import { Repository, readRepository } from "./fit/repository.js";
import { loadLabels } from "./labels.js";

const FOLDS = 5;

const repositories: Repository[] = [];
for (const labels of loadLabels()) {
  console.log(`Reading ${labels.name}`);
  const folder = checkOut(labels, process.argv[2] ?? DEFAULT_CLONES);
  const { documents, outline } = await readRepository(labels, folder);
  repositories.push(new Repository(labels, folder, documents, outline));
}

const names = repositories.map(({ name }) => name);
const leavingOut = (leftOut: string[]): Fold => ({ leftOut, weights: parseWeights("{}") });
const folds = Array.from({ length: FOLDS }, (_, fold) => leavingOut(names.filter((_, at) => at % FOLDS === fold)));
const whole = leavingOut([]);
for (const name of MODEL_NAMES) {
  console.log(`Fitting ${name}`);
  fitStage(name, repositories, [...folds, whole]);
}

writeFileSync(WEIGHTS_FILE, formatWeights(whole.weights));
rmSync(FOLDS_FOLDER, { recursive: true, force: true });
mkdirSync(FOLDS_FOLDER);
for (const { leftOut, weights } of folds)
  for (const name of leftOut) writeFileSync(weightsFileWithout(name), formatWeights(weights));
console.log("Wrote model/weights.json. `npm run evaluate` now scores each repository with weights fitted without it.");
