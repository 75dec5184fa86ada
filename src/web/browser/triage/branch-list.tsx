import { useState } from "preact/hooks";
import { formatShare } from "../format.js";
import type { Reach } from "../state/reach.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { DocumentSections } from "./document-sections.js";
import { KindMenu } from "./kind-menu.js";
import { type Branch, listDocuments, type Node } from "./tree.js";

const SHOWN_AT_FIRST = 12;

export interface TreeView {
  nodes: Node[];
  reach?: Reach;
  /** All that the first pages hold. */
  lines: number;
  isOpen(branch: Branch): boolean;
  toggle(branch: Branch): void;
  /** Whether it shows before anyone asks for more. */
  standsOut(branch: Branch): boolean;
}

export function BranchList({ branches, view }: { branches: Branch[]; view: TreeView }) {
  const [showsAll, setShowsAll] = useState(false);
  const isShort = showsAll || branches.length <= SHOWN_AT_FIRST + 2;
  const shown = branches.filter((branch, at) => isShort || at < SHOWN_AT_FIRST || view.standsOut(branch));
  return (
    <ul class="branches">
      {shown.map((branch) => (
        <BranchItem key={branch.key} branch={branch} view={view} />
      ))}
      {shown.length < branches.length && (
        <li class="tree-more">
          <Button look="quiet" onClick={() => setShowsAll(true)}>
            {t.triage.more(branches.length - shown.length)}
          </Button>
        </li>
      )}
    </ul>
  );
}

function BranchItem({ branch, view }: { branch: Branch; view: TreeView }) {
  const { name, document, facts, files, lines } = branch;
  const isOpen = view.isOpen(branch);
  const share = lines / (view.lines || 1);
  return (
    <li>
      <div class="tree-row is-branch">
        <button type="button" class="branch-name" aria-expanded={isOpen} onClick={() => view.toggle(branch)}>
          <Icon name="down" />
          <Icon name={document ? "file" : "folder"} />
          <span class="path">
            {name} <small>{document ? document.title : t.triage.documents(listDocuments(branch).length)}</small>
          </span>
        </button>
        <KindMenu branch={branch} nodes={view.nodes} />
        <span class="tally">{t.facts.count(facts)}</span>
        <span class="tally">{files > 0 && view.reach?.files ? t.scope.files(files) : ""}</span>
        <span class="tally share">
          {lines > 0 && (
            <>
              <span class="gauge">
                <span style={{ width: `${share * 100}%` }} />
              </span>
              {share < 0.005 ? `< ${formatShare(0.01)}` : formatShare(share)}
              <span class="unseen">{t.triage.share}</span>
            </>
          )}
        </span>
      </div>
      {isOpen && document && <DocumentSections branch={branch} reach={view.reach} />}
      {isOpen && !document && <BranchList branches={branch.children} view={view} />}
    </li>
  );
}
