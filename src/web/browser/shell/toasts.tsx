import { useEffect } from "preact/hooks";
import { saveState } from "../facts/optimistic.js";
import { UploadToast } from "../sources/upload-toast.js";
import { alarm, notice } from "../state/notices.js";
import { useObservable } from "../state/observable.js";
import { undo } from "../state/undo.js";
import { useKeys } from "../state/use-keys.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";

const SHOWN_MS = 8000;

export function Toasts() {
  const [last, failure, { isLate, unsent }] = [useObservable(notice), useObservable(alarm), useObservable(saveState)];
  const dismiss = () => alarm.set(undefined);
  useKeys({ u: undo, z: undo, escape: failure !== undefined && dismiss });
  useEffect(() => {
    const timer = setTimeout(() => notice.set(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [last]);

  return (
    <div class="toasts">
      {failure && (
        <div class="toast bad" role="alert">
          <Icon name="warning" />
          <p>{failure}</p>
          <Button look="quiet" icon="cross" label={t.common.close} shortcut="Escape" onClick={dismiss} />
        </div>
      )}
      <div role="status">
        <UploadToast />
        {isLate && (
          <div class="toast waiting">
            <span class="spinner" />
            <p>{t.review.waiting(unsent)}</p>
          </div>
        )}
        {last && !isLate && (
          <div class="toast">
            <p>{last.text}</p>
            {last.canUndo && (
              <Button look="quiet" icon="undo" shortcut="U" onClick={undo}>
                {t.review.undo}
              </Button>
            )}
          </div>
        )}
      </div>
    </div>
  );
}
