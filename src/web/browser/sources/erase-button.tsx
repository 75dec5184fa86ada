import { useState } from "preact/hooks";
import { type Answer, api } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Confirm } from "../ui/confirm.js";

interface Props {
  source: Answer<"listSources">["sources"][number];
  path: string;
  onErased(): void;
}

/** For a document that a source would bring back if it were only removed. */
export function EraseButton({ source, path, onErased }: Props) {
  const { client } = useClient();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" icon="bin" label={t.syncs.eraseNamed(path)} onClick={() => setAsking(true)} />
      {isAsking && (
        <Confirm
          title={t.syncs.eraseNamed(path)}
          text={`${t.syncs.eraseText} ${source.read_by_server ? t.syncs.staysOut : t.syncs.comesBack}`}
          action={t.syncs.erase}
          run={() => api.removeDocument({ client, source: source.name, path, purge: true }).then(onErased)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
