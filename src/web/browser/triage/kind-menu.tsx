import { unique } from "../../../common/collections.js";
import { DOCUMENT_KINDS, type DocumentKind, isSetAside } from "../../../facts/vocabulary.js";
import { api } from "../api/operations.js";
import { forgetDocuments } from "../document/documents.js";
import { change } from "../facts/optimistic.js";
import { Menu } from "../shell/menu.js";
import { useClient } from "../state/client.js";
import { reportFailure } from "../state/notices.js";
import { markOutdated, remember } from "../state/undo.js";
import { t } from "../texts.js";
import { ServerText } from "../ui/server-text.js";
import { ChoiceLabel } from "./choice-label.js";
import { type Branch, isWithin, listDocuments, type Node } from "./tree.js";

interface Choice {
  source: string;
  path: string;
  kind: DocumentKind | null;
}

function send(client: string, choices: Choice[]): Promise<void> {
  const sent = change([], [], async () => {
    for (const { source, path, kind } of choices) await api.setKind({ client, source, path: path || ".", kind });
    return [];
  });
  return sent.finally(() => {
    forgetDocuments();
    markOutdated();
  });
}

export function KindMenu({ branch, nodes }: { branch: Branch; nodes: Node[] }) {
  const { client, may } = useClient();
  const { source, path, name, document } = branch;
  const [first, ...others] = unique(listDocuments(branch).flatMap((each) => each.document?.kind ?? []));
  const shared = others.length === 0 ? first : undefined;
  const face = shared && t.kinds[shared];
  const label = <ChoiceLabel name={face} isAside={shared !== undefined && isSetAside(shared)} />;
  if (!may.edit) return label;

  // A choice replaces those below it, so undoing it sets them again, the widest first.
  const earlier = nodes
    .filter((node) => node.chosen_kind && isWithin(node, branch))
    .map((node) => ({ source, path: node.path, kind: node.chosen_kind ?? null }))
    .sort((a, b) => a.path.length - b.path.length);
  async function choose(kind: DocumentKind | null) {
    await send(client, [{ source, path, kind }]);
    const revert = () => send(client, earlier[0]?.path === path ? earlier : [{ source, path, kind: null }, ...earlier]);
    remember(t.triage.done(name, kind ? t.kinds[kind] : t.triage.automatic), revert);
  }
  const item = (kind: DocumentKind) => (
    <button key={kind} type="button" aria-pressed={kind === shared} onClick={() => choose(kind).catch(reportFailure)}>
      {t.kinds[kind]} <small>{t.kindHints[kind]}</small>
    </button>
  );

  return (
    <Menu face={label} label={t.triage.kindOf(name, face ?? t.triage.mixed)}>
      <p>{t.triage.served}</p>
      {DOCUMENT_KINDS.filter((kind) => !isSetAside(kind)).map(item)}
      <p>{t.triage.setAside}</p>
      {DOCUMENT_KINDS.filter(isSetAside).map(item)}
      {earlier.length > 0 && (
        <button type="button" onClick={() => choose(null).catch(reportFailure)}>
          {t.triage.automatic}
          {document && (
            <small>
              <ServerText text={document.kind_reason} />
            </small>
          )}
        </button>
      )}
    </Menu>
  );
}
