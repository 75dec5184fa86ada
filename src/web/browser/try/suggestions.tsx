import { groupBy } from "../../../common/collections.js";
import { samplePath } from "../../../facts/glob/sample-path.js";
import { api } from "../api/operations.js";
import { hrefOf } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Empty } from "../ui/states.js";

const SAMPLED = 200;
const SHOWN = 5;

/** Somewhere to start, taken from the client's own scopes and tags. */
export function Suggestions({ tool }: { tool: "conventions" | "search" }) {
  const { client } = useClient();
  const load = useLoad(() => api.listFacts({ client, status: ["approved", "candidate"], limit: SAMPLED }), [client]);
  const found = load.data?.facts.flatMap(({ scope, tags }) => (tool === "search" ? tags : scope.map(samplePath))) ?? [];
  const commonest = [...groupBy(found, (each) => each)].sort(([, a], [, b]) => b.length - a.length).slice(0, SHOWN);

  return (
    <Empty icon="search" title={t.try.start[tool]} text={t.try.startText}>
      {commonest.map(([q]) => (
        <a key={q} class="button mono" href={hrefOf(client, "try", { tool, q })}>
          {q}
        </a>
      ))}
    </Empty>
  );
}
