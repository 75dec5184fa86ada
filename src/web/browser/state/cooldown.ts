import { Observable } from "./observable.js";

/** Longer than a double tap, and shorter than it takes to read the next fact. */
const COOLDOWN_MS = 400;

/** True just after a decision, so that a double tap doesn't also decide the next fact. */
export const isCoolingDown = new Observable(false);

let timer: ReturnType<typeof setTimeout> | undefined;

export function startCooldown(): void {
  clearTimeout(timer);
  timer = setTimeout(() => isCoolingDown.set(false), COOLDOWN_MS);
  isCoolingDown.set(true);
}
