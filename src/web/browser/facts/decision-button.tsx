import { useCell } from "../state/cell.js";
import { isResting } from "../state/rest.js";
import { Button, type ButtonProps } from "../ui/button.js";
import { ledger } from "./ledger.js";

/** Settles what is in hand. It waits out a double tap, and a server that is late. */
export function DecisionButton(props: ButtonProps) {
  const [isJustPressed, { isLate }] = [useCell(isResting), useCell(ledger)];
  return <Button {...props} isWaiting={isJustPressed || isLate} />;
}
