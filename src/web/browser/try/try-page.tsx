import { buildHref, useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Page } from "../ui/page.js";
import { parsePage } from "../ui/pager.js";
import { SearchBox } from "../ui/search-box.js";
import { Select } from "../ui/select.js";
import { Loaded } from "../ui/states.js";
import { Tabs } from "../ui/tabs.js";
import { ASK, TOOLS, type Tool } from "./ask.js";
import { FileBrowser } from "./file-browser.js";
import { ReplyView } from "./reply-view.js";
import { Suggestions } from "./suggestions.js";

export function TryPage() {
  const { client, repos } = useClient();
  const [fields, change] = useQueryFields();
  const tool = TOOLS.find((each) => each === fields.tool) ?? "conventions";
  const words = fields.q?.trim() ?? "";

  return (
    <Page title={t.nav.try} lead={t.try.lead}>
      <div class="filters">
        <Tabs
          label={t.try.tool}
          look="segmented"
          tabs={TOOLS.map((each) => ({
            href: buildHref(client, "try", { tool: each }),
            label: t.try.tools[each],
            isCurrent: each === tool,
          }))}
        />
        {tool !== "context_pack" && (
          <SearchBox
            key={tool}
            label={t.try.inputs[tool]}
            value={fields.q}
            onChange={(q, how) => change({ q, page: undefined, folder: undefined }, how)}
          />
        )}
        {tool === "conventions" && repos.length > 1 && (
          <Select
            label={t.facts.repository}
            value={fields.repo}
            options={[["", t.try.anyRepository], ...repos.map((repo): [string, string] => [repo, repo])]}
            onChange={(repo) => change({ repo, page: undefined })}
          />
        )}
      </div>
      <div class="try-body">
        {tool === "conventions" && <FileBrowser words={words} />}
        {!words && (tool === "conventions" || tool === "search") ? (
          <Suggestions tool={tool} />
        ) : (
          <Answer key={tool} tool={tool} words={words} />
        )}
      </div>
    </Page>
  );
}

function Answer({ tool, words }: { tool: Tool; words: string }) {
  const { client } = useClient();
  const [fields, change] = useQueryFields();
  const question = { client, words, repo: fields.repo, page: parsePage(fields.page) };
  const load = useLoad(() => ASK[tool](question), [question, useObservable(outdated).count]);
  return (
    <div aria-busy={load.pending}>
      <Loaded load={load}>
        {(reply) => <ReplyView tool={tool} reply={reply} page={question.page} onPage={(page) => change({ page })} />}
      </Loaded>
    </div>
  );
}
