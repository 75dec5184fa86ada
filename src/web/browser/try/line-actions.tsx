import { useState } from "preact/hooks";
import { unique } from "../../../common/collections.js";
import { compileScope, matchesGlob } from "../../../facts/glob.js";
import { api, type Fact } from "../api/operations.js";
import { type Correction, correct, recover } from "../facts/changes.js";
import { DecisionButton } from "../facts/decision-button.js";
import { Scope, Statement } from "../facts/labels.js";
import { type FileGroup, GroupList } from "../scope/group-list.js";
import { ScopeDialog } from "../scope/scope-dialog.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Loaded } from "../ui/states.js";

interface Props {
  path: string;
  fact: Fact;
  isOnPage: boolean;
}

export function LineActions({ path, fact, isOnPage }: Props) {
  const [dialog, setDialog] = useState<"groups" | "scope">();
  const [isSending, setSending] = useState(false);
  const { scope, except = [] } = fact;

  async function send(correction: Correction, text: string) {
    if (isSending) return;
    setDialog(undefined);
    setSending(true);
    await correct([fact], correction, text).catch((error) => recover([fact], error));
    setSending(false);
  }
  const leaveOut = ({ globs }: FileGroup) => send({ except: unique([...except, ...globs]) }, t.try.leftOut);
  function bringIn(group?: FileGroup) {
    const kept = except.filter((glob) => !matchesGlob(glob, path));
    const widened = (group || kept.length < except.length) && {
      scope: unique([...scope, ...(group?.globs ?? [])]),
      except: kept,
    };
    return send({ status: "approved", ...widened, ...(fact.use === "other" && { use: "rule" }) }, t.try.broughtIn);
  }

  return (
    <div class="line-actions" aria-busy={isSending}>
      {isOnPage ? (
        <>
          <DecisionButton
            look="quiet"
            icon="check"
            disabled={fact.review === "approved"}
            onClick={() => send({ status: "approved" }, t.review.done.approved(1))}
          >
            {t.try.right}
          </DecisionButton>
          <DecisionButton look="quiet" icon="minus" onClick={() => setDialog("groups")}>
            {t.try.notHere}
          </DecisionButton>
          <DecisionButton look="quiet" icon="cross" onClick={() => send({ use: "other" }, t.try.keptForSearch)}>
            {t.try.notRule}
          </DecisionButton>
        </>
      ) : (
        <DecisionButton
          look="quiet"
          icon="plus"
          onClick={() => (compileScope({ scope })(path) ? bringIn() : setDialog("groups"))}
        >
          {t.try.bringIn}
        </DecisionButton>
      )}
      {dialog === "groups" && (
        <Dialog title={isOnPage ? t.try.notFor : t.try.alsoFor} onClose={() => setDialog(undefined)}>
          <div class="stack">
            <p>
              <Statement text={fact.statement} />
            </p>
            <Scope fact={fact} />
            <GroupsAround path={path} onPick={isOnPage ? leaveOut : bringIn} />
            <div class="form-end">
              <Button icon="pen" onClick={() => setDialog("scope")}>
                {t.try.pickScope}
              </Button>
            </div>
          </div>
        </Dialog>
      )}
      {dialog === "scope" && <ScopeDialog title={t.fields.scope} facts={[fact]} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

function GroupsAround({ path, onPick }: { path: string; onPick(group: FileGroup): void }) {
  const { client } = useClient();
  const load = useLoad(() => api.fileGroups({ client, around: path }), [client, path]);
  return <Loaded load={load}>{({ groups }) => <GroupList groups={groups} onPick={onPick} />}</Loaded>;
}
