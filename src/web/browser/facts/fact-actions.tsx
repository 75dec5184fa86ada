import { useState } from "preact/hooks";
import { api, type Fact } from "../api/operations.js";
import { buildHref, navigate } from "../state/address.js";
import { useClient } from "../state/client.js";
import { notify } from "../state/notices.js";
import { useKeys } from "../state/use-keys.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/confirm.js";
import { keepForSearch, review } from "./changes.js";
import { DecisionButton } from "./decision-button.js";
import { saveState } from "./optimistic.js";

interface Props {
  fact: Fact;
  onEdit(): void;
  onSettled?(): void;
}

/** What the person's role lets them do to the current fact. */
export function FactActions(props: Props) {
  const { may, user } = useClient();
  if (may.edit) return <EditorActions {...props} />;
  const isOwnProposal = may.propose && props.fact.review === "proposed" && props.fact.added_by === user;
  return isOwnProposal ? <AuthorActions {...props} /> : <NoActions />;
}

function EditorActions({ fact, onEdit, onSettled }: Props) {
  const settle = (status: "approved" | "rejected") => () => {
    if (saveState.value.isLate) return;
    review([fact], status);
    onSettled?.();
  };
  const isPresent = fact.stale_since === undefined;
  const mayDemote = isPresent && (fact.review !== "approved" || fact.pinned === true);
  function demote() {
    if (saveState.value.isLate) return;
    keepForSearch(fact);
    onSettled?.();
  }
  useKeys({
    a: isPresent && settle("approved"),
    r: settle("rejected"),
    n: mayDemote && demote,
    e: isPresent && onEdit,
  });

  return (
    <>
      {isPresent && (
        <DecisionButton
          look="approve"
          icon="check"
          shortcut="A"
          disabled={fact.review === "approved"}
          onClick={settle("approved")}
        >
          {t.review.approve}
        </DecisionButton>
      )}
      <DecisionButton icon="cross" shortcut="R" disabled={fact.review === "rejected"} onClick={settle("rejected")}>
        {t.review.reject}
      </DecisionButton>
      {mayDemote && (
        <span class="when-wide">
          <DecisionButton shortcut="N" onClick={demote}>
            {t.try.notRule}
          </DecisionButton>
        </span>
      )}
      {isPresent && (
        <Button icon="pen" shortcut="E" onClick={onEdit}>
          {t.review.edit}
        </Button>
      )}
    </>
  );
}

function AuthorActions({ fact, onEdit }: Props) {
  const { client } = useClient();
  const [isAsking, setAsking] = useState(false);
  useKeys({ e: onEdit });

  async function withdraw() {
    await api.withdrawProposal({ client, id: fact.id });
    notify(t.facts.withdrawn);
    navigate(buildHref(client, "facts"), { replace: true });
  }
  return (
    <>
      <Button icon="pen" shortcut="E" onClick={onEdit}>
        {t.review.edit}
      </Button>
      <Button icon="bin" onClick={() => setAsking(true)}>
        {t.facts.withdraw}
      </Button>
      {isAsking && (
        <Confirm
          title={t.facts.withdrawTitle}
          text={fact.statement}
          action={t.facts.withdraw}
          run={withdraw}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function NoActions() {
  const refuse = () => notify(t.review.readOnly);
  useKeys({ a: refuse, r: refuse, e: refuse });
  return <p class="muted">{t.review.readOnly}</p>;
}
