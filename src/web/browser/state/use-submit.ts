import { useRef, useState } from "preact/hooks";

/** Runs a form's action once at a time, and keeps its failure for the form to show. */
export function useSubmit(action: (fields: FormData) => Promise<unknown>) {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const isRunning = useRef(false);

  async function onSubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ busy: true });
    await action(new FormData(event.currentTarget, event.submitter)).then(
      () => setState({ busy: false }),
      (error) => setState({ busy: false, error }),
    );
    isRunning.current = false;
  }
  return { ...state, onSubmit };
}

export const readField = (fields: FormData, name: string) => String(fields.get(name) ?? "").trim();

export const splitList = (text: string, separator: string | RegExp) =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
