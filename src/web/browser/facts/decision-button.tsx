import { useCell } from "../state/cell.js";
import { isResting } from "../state/rest.js";
import { Button, type ButtonProps } from "../ui/button.js";
import { ledger } from "./ledger.js";

/** A review button for the current fact. It is disabled just after a decision, and while the server is slow. */
export function DecisionButton(props: ButtonProps) {
  const [isJustPressed, { isLate }] = [useCell(isResting), useCell(ledger)];
  return <Button {...props} isWaiting={isJustPressed || isLate} />;
}
