import { hasCode } from "../api/failure.js";
import { signIn } from "../api/session.js";
import { Logo } from "../shell/logo.js";
import { BASE } from "../state/address.js";
import { readField, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Field, FormEnd } from "../ui/form.js";
import { useTitle } from "../ui/page.js";
import { Banner } from "../ui/states.js";

interface Props {
  entra: boolean;
  /** Why the person is here, if it is not their first step. */
  because?: keyof typeof t.signIn.because;
}

export function SignIn({ entra, because }: Props) {
  useTitle(t.signIn.action);
  const form = useSubmit((fields) => signIn({ key: readField(fields, "key") }));
  const error = hasCode(form.error, "unauthenticated") ? t.signIn.badKey : form.error;
  const back = new URLSearchParams({ back: location.pathname.slice(BASE.length) + location.search });

  return (
    <main class="sign-in">
      <form class="form" onSubmit={form.onSubmit}>
        <Logo />
        <div>
          <h1>{t.signIn.title}</h1>
          <p class="muted">{t.signIn.lead}</p>
        </div>
        {because && !error && <Banner tone="warning">{t.signIn.because[because]}</Banner>}
        {entra && (
          <>
            {/* In another tab when this one holds work: it carries on once it has the focus back. */}
            <a class="button" target={because === "ended" ? "_blank" : "_self"} href={`${BASE}/console/entra?${back}`}>
              {t.signIn.withEntra}
            </a>
            <p class="divider">{t.signIn.or}</p>
          </>
        )}
        <Field label={t.signIn.key} hint={t.signIn.keyHint}>
          {(control) => (
            <input
              {...control}
              name="key"
              type="password"
              autocomplete="current-password"
              placeholder="aimk_…"
              required
            />
          )}
        </Field>
        <FormEnd busy={form.busy} error={error} action={t.signIn.action} />
      </form>
    </main>
  );
}
