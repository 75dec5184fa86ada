import { useState } from "preact/hooks";
import { type NamedFile, type Upload, upload } from "../api/upload.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Select } from "../ui/select.js";
import { Banner, Loaded } from "../ui/states.js";
import type { Clash, Target } from "./upload-plan.js";

const KEEP_BOTH = "";

interface Props {
  clashes: Clash[];
  plan(choices: Map<NamedFile, Target | undefined>): Upload[];
  onSend(uploads: Upload[]): void;
  onClose(): void;
}

/** Asks what each file replaces, and says what agents would lose by it. */
export function ReplaceDialog({ clashes, plan, onSend, onClose }: Props) {
  const { client } = useClient();
  const [chosen, setChosen] = useState(clashes.map(() => "0"));
  const choices = new Map(
    clashes.map(({ file, targets }, at) => [file, chosen[at] ? targets[Number(chosen[at])] : undefined]),
  );
  const uploads = plan(choices);

  const losses = useLoad(async () => {
    const lost = { documents: 0, facts: 0 };
    for (const each of chosen.some(Boolean) ? uploads : []) {
      const { documents, facts } = await upload(client, { ...each, dry_run: true });
      lost.documents += documents.removed;
      lost.facts += facts.stale;
    }
    return lost;
  }, [chosen]);

  const describe = ({ source, path }: Target) => t.replace.replaces(path ? `${source} › ${path}` : source);
  return (
    <Dialog title={t.replace.title} onClose={onClose}>
      <div class="form">
        <p class="muted">{t.replace.lead}</p>
        <ul class="bulk">
          {clashes.map(({ file, targets }, at) => (
            <li key={file.path}>
              <span class="path">{file.path}</span>
              <Select
                label={file.path}
                value={chosen[at]}
                options={[
                  ...targets.map((target, index): [string, string] => [String(index), describe(target)]),
                  [KEEP_BOTH, t.replace.keepBoth],
                ]}
                onChange={(value) => setChosen(chosen.with(at, value))}
              />
            </li>
          ))}
        </ul>
        <div aria-busy={losses.pending} role="status">
          <Loaded load={losses}>
            {({ documents, facts }) => (
              <Banner tone={documents + facts > 0 ? "warning" : "info"}>{t.replace.losses(facts, documents)}</Banner>
            )}
          </Loaded>
        </div>
        <div class="form-end">
          <Button look="primary" isWaiting={losses.pending} onClick={() => onSend(uploads)}>
            {t.replace.send}
          </Button>
          {clashes.length > 1 && (
            <Button onClick={() => setChosen(clashes.map(() => KEEP_BOTH))}>{t.replace.keepAll}</Button>
          )}
          <Button onClick={onClose}>{t.common.cancel}</Button>
        </div>
      </div>
    </Dialog>
  );
}
