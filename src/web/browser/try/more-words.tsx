import type { Fact } from "../api/operations.js";
import { Prose } from "../document/block-view.js";
import { Steps } from "../facts/fact-card.js";
import { t } from "../texts.js";

interface Props {
  fact: Partial<Pick<Fact, "steps" | "detail">>;
  /** Whether the steps are put away with the detail. */
  isFolded?: boolean;
}

export function MoreWords({ fact: { steps = [], detail }, isFolded }: Props) {
  const hidesSteps = isFolded && steps.length > 0;
  return (
    <>
      {!hidesSteps && <Steps steps={steps} />}
      {(detail || hidesSteps) && (
        <details class="row-detail">
          <summary>{hidesSteps ? t.fields.steps : t.fields.detail}</summary>
          {hidesSteps && <Steps steps={steps} />}
          {detail && <Prose text={detail} />}
        </details>
      )}
    </>
  );
}
