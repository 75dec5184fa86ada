// A table of packages or of file suffixes gives one fact a row, and each is about the path that it starts with.
import { unique } from "../../../common/collections.js";
import { tolerateScope } from "../../../facts/glob.js";
import { api, type Fact } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";

const PATH_LIKE = /^[\w.*@/[\]-]*[/.*][\w.*@/[\]-]+$|^[\w.-]+\/$/;
const MAX_PREVIEWED = 100;

function findNamedPath({ statement }: Fact): string | undefined {
  const spans = statement.split("`").filter((_, at) => at % 2 === 1);
  return tolerateScope(spans.filter((span) => PATH_LIKE.test(span)).slice(0, 1))[0];
}

/** By id, the first path that each fact names, where the repository has such files. */
export function useNamedPaths(facts: Fact[]): Map<string, string> {
  const { client } = useClient();
  const named = facts.map((fact) => [fact.id, findNamedPath(fact) ?? ""] as const).filter(([, glob]) => glob);
  const scope = unique(named.map(([, glob]) => glob)).slice(0, MAX_PREVIEWED);
  const { data } = useLoad(() => api.previewScope({ client, scope }), [client, scope]);
  return new Map(named.filter(([, glob]) => data?.total && scope.includes(glob) && !data.unmatched.includes(glob)));
}
