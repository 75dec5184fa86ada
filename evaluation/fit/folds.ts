// Cross-validation by repository: each fold's weights are fitted on the repositories of the other folds.
import type { ModelName, Weights } from "../../src/learning/weights.js";
import type { Repository } from "./repository.js";
import { STAGES } from "./stages.js";
import { Dataset, train } from "./train.js";

export const FOLDS_FOLDER = new URL("../folds/", import.meta.url);

/** The weights of the fold that left a repository out. */
export const weightsFileWithout = (name: string) => new URL(`${name}.json`, FOLDS_FOLDER);

export interface Fold {
  leftOut: string[];
  weights: Weights;
}

/** Fits one model of each fold. A repository is seen through the earlier models of the first fold that leaves it out. */
export function fitStage(name: ModelName, repositories: Repository[], folds: Fold[]): void {
  const dataset = new Dataset();
  for (const repository of repositories) {
    const fold = folds.find(({ leftOut }) => leftOut.includes(repository.name));
    if (!fold) throw new Error(`No fold leaves ${repository.name} out.`);
    STAGES[name].collect(repository, fold.weights, dataset);
  }
  for (const { leftOut, weights } of folds) {
    const names = repositories.map((repository) => repository.name).filter((one) => !leftOut.includes(one));
    weights[name] = train(dataset, new Set(names), STAGES[name]);
  }
}

/** A feature to a line, so that a new fit can be read as a diff. */
export function formatWeights(weights: Weights): string {
  const tables = Object.entries(weights).map(([name, model]) => {
    const rows = [...model].filter(([, row]) => row.some(Boolean)).sort(([a], [b]) => (a < b ? -1 : 1));
    return `"${name}": {\n${rows.map(([feature, row]) => `${JSON.stringify(feature)}: ${JSON.stringify(row)}`).join(",\n")}\n}`;
  });
  return `{\n${tables.join(",\n")}\n}\n`;
}
