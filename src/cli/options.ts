import { InvalidArgumentError } from "commander";

/** For an option that may be given several times. */
export const collectValues = (value: string, earlier: string[] = []) => [...earlier, value];

export function parseWholeNumber(value: string): number {
  if (/^\d{1,9}$/.test(value)) return Number(value);
  throw new InvalidArgumentError("It must be a whole number.");
}

export function oneOf<Choice extends string>(choices: readonly Choice[]) {
  return (value: string): Choice => {
    const choice = choices.find((candidate) => candidate === value.trim().toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`It must be one of ${choices.join(", ")}.`);
  };
}

/** For an option that may be given several times, or once with commas. */
export function someOf<Choice extends string>(choices: readonly Choice[]) {
  return (value: string, earlier: Choice[] = []) => [...earlier, ...value.split(",").map(oneOf(choices))];
}
