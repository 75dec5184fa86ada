import type { ComponentChildren } from "preact";
import type { Fact } from "../api/operations.js";
import { buildFactHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { Statement, TypeLabel } from "./labels.js";

interface Props {
  fact: Pick<Fact, "id" | "type" | "statement">;
  /** At the row's end. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

export function FactRow({ fact, aside, children }: Props) {
  const { language } = useClient();
  return (
    <li class="fact-row">
      <TypeLabel type={fact.type} />
      <div>
        <a href={buildFactHref(fact.id)} lang={language}>
          <Statement text={fact.statement} />
        </a>
        {children}
      </div>
      {aside && <div class="row-aside">{aside}</div>}
    </li>
  );
}
