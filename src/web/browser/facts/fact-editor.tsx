import { useState } from "preact/hooks";
import type { Edits } from "../../../facts/fields.js";
import { hasCode } from "../api/failure.js";
import { api, type Fact } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { notify } from "../state/notices.js";
import { t } from "../texts.js";
import { Banner } from "../ui/states.js";
import { correct } from "./changes.js";
import { Diff } from "./diff.js";
import { FactForm } from "./fact-form.js";
import { StatusLabel } from "./labels.js";
import { change, followVersion, reread } from "./optimistic.js";

export function FactEditor({ fact, onSaved, onCancel }: { fact: Fact; onSaved(): void; onCancel(): void }) {
  const { client, may } = useClient();
  const [opened] = useState(fact);
  // Chosen when the form opens, so that a change of role meanwhile shows as a refusal in the form.
  const [isEditor] = useState(may.edit);
  const [overtaken, setOvertaken] = useState<{ fact: Fact; actor: string }>();
  const read = overtaken?.fact ?? opened;
  const approves = isEditor && (read.status === "candidate" || read.status === "proposed");

  async function saveProposal(edits: Edits) {
    await change([read], [], async () => [
      await api.editProposal({ client, id: read.id, version: followVersion(read), ...edits }),
    ]);
    notify(t.review.saved);
  }

  async function save(edits: Edits) {
    try {
      if (!isEditor) await saveProposal(edits);
      else if (approves) await correct([read], { ...edits, status: "approved" }, t.review.savedAndApproved);
      else await correct([read], edits, t.review.saved);
      return onSaved();
    } catch (error) {
      if (!hasCode(error, "outdated")) throw error;
      setOvertaken(await reread(read));
      return false;
    }
  }

  return (
    <FactForm
      draft={fact.id}
      initial={read}
      action={approves ? t.review.saveAndApprove : t.common.save}
      onSave={save}
      onCancel={onCancel}
    >
      {overtaken && (
        <Banner tone="bad">
          {t.review.overtaken(overtaken.actor)} <StatusLabel status={read.status} />
          {read.statement !== opened.statement && <Diff before={opened.statement} after={read.statement} />}
        </Banner>
      )}
    </FactForm>
  );
}
