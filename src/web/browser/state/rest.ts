import { Cell } from "./cell.js";

/** Longer than a double tap, and shorter than it takes to read the next fact. */
const REST_MS = 400;

/** True just after a decision, so that a double tap doesn't also decide the next fact. */
export const isResting = new Cell(false);

let timer: ReturnType<typeof setTimeout> | undefined;

export function rest(): void {
  clearTimeout(timer);
  timer = setTimeout(() => isResting.set(false), REST_MS);
  isResting.set(true);
}
