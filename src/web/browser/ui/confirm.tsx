import { useSubmit } from "../state/use-submit.js";
import { Dialog } from "./dialog.js";
import { Check, FormEnd } from "./form.js";

export interface Confirmation {
  title: string;
  text: string;
  action: string;
  /** A further step, offered unticked. */
  option?: { label: string; hint: string };
  run(withOption: boolean): Promise<unknown>;
}

export function Confirm({ title, text, action, option, run, onClose }: Confirmation & { onClose(): void }) {
  const form = useSubmit((fields) => run(fields.has("option")).then(onClose));
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="form" onSubmit={form.onSubmit}>
        <p>{text}</p>
        {option && <Check name="option" {...option} />}
        <FormEnd {...form} action={action} look="danger" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
