import { isCoolingDown } from "../state/cooldown.js";
import { useObservable } from "../state/observable.js";
import { Button, type ButtonProps } from "../ui/button.js";
import { saveState } from "./optimistic.js";

/** A review button for the current fact. It is disabled just after a decision, and while the server is slow. */
export function DecisionButton(props: ButtonProps) {
  const [isJustPressed, { isLate }] = [useObservable(isCoolingDown), useObservable(saveState)];
  return <Button {...props} isWaiting={isJustPressed || isLate} />;
}
