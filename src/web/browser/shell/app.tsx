import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/operations.js";
import { session } from "../api/request.js";
import { openSession } from "../api/session.js";
import { SignIn } from "../pages/sign-in.js";
import { dropDrafts } from "../state/drafts.js";
import { useObservable } from "../state/observable.js";
import { refreshClients } from "../state/overview.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Loaded } from "../ui/states.js";
import { Router } from "./router.js";

/** Hides the page without unmounting it, so that whatever was typed in it is kept. */
function SignInAgain({ entra }: { entra: boolean }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="cover" aria-label={t.signIn.title} onClose={() => dialog.current?.showModal()}>
      <SignIn entra={entra} because="ended" />
    </dialog>
  );
}

function SignedIn({ csrf, entra }: { csrf?: string; entra: boolean }) {
  const load = useLoad(() => Promise.all([api.me({}), refreshClients()]), [csrf]);
  const [hadEnded, setHadEnded] = useState(false);
  // Stays hidden until the user is known, since someone else may have signed in.
  const isCovered = !csrf || (hadEnded && load.pending);
  useLayoutEffect(() => setHadEnded(isCovered), [isCovered]);
  useLayoutEffect(dropDrafts, [load.data?.[0].user]);
  return (
    <>
      <Loaded load={load}>{([me]) => <Router key={me.user} me={me} />}</Loaded>
      {isCovered && <SignInAgain entra={entra} />}
    </>
  );
}

export function App() {
  const opening = useLoad(async () => ({ refused: await openSession() }), []);
  const { csrf, entra = false, hasEnded } = useObservable(session) ?? {};
  if (csrf || hasEnded) return <SignedIn csrf={csrf} entra={entra} />;
  return <Loaded load={opening}>{({ refused }) => <SignIn entra={entra} because={refused} />}</Loaded>;
}
