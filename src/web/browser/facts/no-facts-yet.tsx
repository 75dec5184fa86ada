import { buildHref } from "../state/address.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { Empty } from "../ui/states.js";

export function NoFactsYet() {
  const { client, may } = useClient();
  return (
    <Empty icon="upload" title={t.facts.noneYet} text={may.edit ? t.facts.noneYetEditor : t.facts.noneYetReader}>
      {may.edit && (
        <a class="button primary" href={buildHref(client, "documents")}>
          {t.documents.add}
        </a>
      )}
    </Empty>
  );
}
