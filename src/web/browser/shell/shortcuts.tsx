import { useState } from "preact/hooks";
import { useKeys } from "../state/use-keys.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";

const SHORTCUTS = [
  [["J", "↓"], t.keys.next],
  [["K", "↑"], t.keys.previous],
  [["A"], t.review.approve],
  [["R"], t.review.reject],
  [["N"], t.keys.notRule],
  [["E"], t.keys.edit],
  [["U", "Z"], t.review.undo],
  [["B"], t.bulk.title],
  [["M"], t.keys.makeFact],
  [["1", "2", "3"], t.keys.settle],
  [["/"], t.keys.search],
  [["?"], t.keys.title],
] as const;

export function Shortcuts() {
  const [isOpen, setOpen] = useState(false);
  useKeys({ "?": () => setOpen(true) });
  return (
    <>
      <Button look="quiet" icon="keyboard" label={t.keys.title} shortcut="?" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t.keys.title} onClose={() => setOpen(false)}>
          <ul class="shortcuts">
            {SHORTCUTS.map(([keys, label]) => (
              <li key={label}>
                <span>{label}</span>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
