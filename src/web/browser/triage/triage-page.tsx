import { useMemo, useState } from "preact/hooks";
import { fold } from "../../../common/text.js";
import { DOCUMENT_KINDS } from "../../../facts/vocabulary.js";
import { type Answer, api } from "../api/operations.js";
import { NoFactsYet } from "../facts/no-facts-yet.js";
import { formatNumber, formatShare } from "../format.js";
import { notePlace, useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { useReach } from "../state/reach.js";
import { outdated } from "../state/undo.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Figures } from "../ui/figures.js";
import { Page } from "../ui/page.js";
import { SearchBox } from "../ui/search-box.js";
import { Select } from "../ui/select.js";
import { Empty, Loaded } from "../ui/states.js";
import { BranchList, type TreeView } from "./branch-list.js";
import { buildTree, identify, isWithin, type Node, prune } from "./tree.js";

/** A folder that fills this much of the first pages starts open. */
const HEAVY_SHARE = 0.05;

export function TriagePage() {
  const { client } = useClient();
  const load = useLoad(() => api.documentTree({ client }), [client, useObservable(outdated).count]);
  return (
    <Page title={t.nav.triage} lead={t.triage.lead}>
      <Loaded load={load}>{(tree) => (tree.nodes.length > 0 ? <DocumentTree {...tree} /> : <NoFactsYet />)}</Loaded>
    </Page>
  );
}

function DocumentTree({ nodes, lines }: Answer<"documentTree">) {
  const { approved_only } = useClient();
  const reach = useReach();
  const [{ q = "", kind, source = "", path }, change] = useQueryFields();
  // Sorted as on arrival, so that no row moves under the pointer.
  const [first] = useState(() => ({
    lines,
    nodes: new Map(nodes.map((node) => [identify(node), node])),
  }));
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const atFirst = (node: Node) => first.nodes.get(identify(node)) ?? node;
  const tree = useMemo(() => buildTree(nodes, (node) => atFirst(node).lines + atFirst(node).facts / 1e6), [nodes]);

  const words = fold(q.trim());
  const isFiltered = Boolean(words || kind);
  const branches = prune(tree, (branch) => {
    const kinds: (string | undefined)[] = [branch.document?.kind, atFirst(branch).document?.kind];
    return fold(`${branch.path} ${branch.document?.title}`).includes(words) && (!kind || kinds.includes(kind));
  });

  const holdsPlace = (node: Node) => path !== undefined && isWithin({ source, path }, node);
  const isHeavy = (node: Node) => atFirst(node).lines > HEAVY_SHARE * first.lines;
  const view: TreeView = {
    nodes,
    reach,
    lines,
    standsOut: (branch) => holdsPlace(branch) || atFirst(branch).lines > 0,
    isOpen: (branch) =>
      toggled.get(branch.key) ??
      (holdsPlace(branch) || (!branch.document && (isFiltered || !branch.path || isHeavy(branch)))),
    toggle(branch) {
      const opens = !view.isOpen(branch);
      setToggled(new Map(toggled).set(branch.key, opens));
      if (opens) notePlace({ source: branch.source, path: branch.path });
    },
  };

  const documents = nodes.filter(({ document }) => document);
  const feeding = documents.filter(({ lines }) => lines > 0).length;
  const figures: [string, string][] = [
    [formatNumber(documents.length), t.triage.figures.documents(documents.length)],
    [formatNumber(feeding), t.triage.figures.feeding],
  ];
  if (reach?.files) figures.push([formatNumber(Math.round(reach.lines / reach.files)), t.triage.figures.perFile]);
  if (reach?.lines && !approved_only)
    figures.push([formatShare(reach.reviewed_lines / reach.lines), t.triage.figures.reviewed]);

  return (
    <>
      <Figures figures={figures} />
      <div class="filters">
        <SearchBox label={t.documents.search} value={q} onChange={(q, how) => change({ q }, how)} />
        <Select
          label={t.triage.kind}
          value={kind}
          options={[["", t.triage.anyKind], ...DOCUMENT_KINDS.map((each): [string, string] => [each, t.kinds[each]])]}
          onChange={(kind) => change({ kind })}
        />
      </div>
      {branches.length === 0 ? (
        <Empty icon="search" title={t.filters.noMatch} />
      ) : (
        <div class="panel tree">
          <div class="tree-row is-branch tree-head" aria-hidden="true">
            <span>{t.filters.document}</span>
            <span>{t.triage.kind}</span>
            <span class="tally">{t.nav.facts}</span>
            <span class="tally">{reach?.files ? t.triage.reaches : ""}</span>
            <span class="tally">{t.triage.share}</span>
          </div>
          <BranchList branches={branches} view={view} />
        </div>
      )}
    </>
  );
}
