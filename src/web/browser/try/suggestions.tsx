import { tally } from "../../../common/collections.js";
import { makeSamplePath } from "../../../facts/glob/sample-path.js";
import { api } from "../api/operations.js";
import { buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Empty } from "../ui/states.js";

const SAMPLED = 100;
const SHOWN = 5;

const listCommonest = (items: string[]) =>
  [...tally(items)]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN)
    .map(([item]) => item);

/** Somewhere to start: the client's commonest tags, or files that its commonest scopes cover. */
async function suggest(client: string, tool: "conventions" | "search"): Promise<string[]> {
  const { facts } = await api.listFacts({ client, status: ["approved", "candidate"], order: "reach", limit: SAMPLED });
  if (tool === "search") return listCommonest(facts.flatMap(({ tags }) => tags));
  const scope = listCommonest(facts.flatMap(({ scope }) => scope));
  const { total, sample } = await api.previewScope({ client, scope });
  return total > 0 ? sample : [...new Set(scope.map(makeSamplePath))];
}

export function Suggestions({ tool }: { tool: "conventions" | "search" }) {
  const { client } = useClient();
  const { data = [], pending } = useLoad(() => suggest(client, tool), [client, tool]);
  return (
    <Empty icon="search" title={t.try.start[tool]} text={t.try.startText}>
      {(pending ? [] : data).map((q) => (
        <a key={q} class="button mono" href={buildHref(client, "try", { tool, q })} title={q}>
          <span class="path">{q}</span>
        </a>
      ))}
    </Empty>
  );
}
