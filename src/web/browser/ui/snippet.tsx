import { alarm, notify } from "../state/notices.js";
import { t } from "../texts.js";
import { Button } from "./button.js";

/** Browsers give no clipboard to a page served over plain http, other than from this machine. */
async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(t.common.copied);
  } catch {
    alarm.set(t.common.copyFailed);
  }
}

export function CopyButton({ text }: { text: string }) {
  return <Button look="quiet" icon="copy" label={t.common.copy} onClick={() => copy(text)} />;
}

export function Snippet({ title, text }: { title: string; text: string }) {
  return (
    <div class="snippet">
      <div class="snippet-head">
        <span>{title}</span>
        <Button look="quiet" icon="copy" label={`${t.common.copy} (${title})`} onClick={() => copy(text)}>
          {t.common.copy}
        </Button>
      </div>
      <pre>{text}</pre>
    </div>
  );
}
