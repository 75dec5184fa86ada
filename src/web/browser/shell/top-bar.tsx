import type { Me } from "../api/operations.js";
import { signOut } from "../api/session.js";
import { BASE, buildHref } from "../state/address.js";
import { countAwaitingReview, type OpenClient } from "../state/client.js";
import { reportFailure } from "../state/notices.js";
import { useObservable } from "../state/observable.js";
import { clients } from "../state/overview.js";
import { undo, undoable } from "../state/undo.js";
import { t } from "../texts.js";
import { Button } from "../ui/button.js";
import { Tabs } from "../ui/tabs.js";
import { Initial, Logo } from "./logo.js";
import { Menu } from "./menu.js";
import { Shortcuts } from "./shortcuts.js";

const SECTIONS = ["triage", "review", "facts", "runbooks", "try", "documents", "usage", "settings"] as const;
const SECTION_OF: Record<string, string> = {
  conflicts: "review",
  curated: "review",
  drift: "review",
  stale: "review",
  document: "documents",
};

function listTabs(client: OpenClient, page: string) {
  return SECTIONS.filter((name) => name === "settings" || (name === "usage" ? client.may.measure : client.role)).map(
    (name) => ({
      href: buildHref(client.client, name),
      label: t.nav[name],
      isCurrent: name === (SECTION_OF[page] ?? page),
      count: name === "review" ? countAwaitingReview(client) : undefined,
    }),
  );
}

export function TopBar({ me, client, page }: { me: Me; client?: OpenClient; page: string }) {
  const all = useObservable(clients);
  const last = useObservable(undoable).at(-1);
  const name = me.display_name ?? me.user;
  return (
    <header class="top-bar">
      <a class="skip" href="#content">
        {t.nav.skip}
      </a>
      <a class="home" href={`${BASE}/`}>
        <Logo />
      </a>
      {client && (
        <>
          <Menu face={<span class="path">{client.name}</span>}>
            {all.map(({ client: slug, name, role }) => (
              <a key={slug} href={buildHref(slug, role ? "review" : "settings/members")}>
                <Initial name={name} /> {name}
              </a>
            ))}
            <a href={`${BASE}/`}>{t.nav.allClients}</a>
          </Menu>
          <Tabs label={t.nav.sections} look="underlined" tabs={listTabs(client, page)} />
        </>
      )}
      <div class="account">
        {last && <Button look="quiet" icon="undo" label={t.review.undoNamed(last.text)} shortcut="U" onClick={undo} />}
        <Shortcuts />
        <Menu
          face={
            <>
              <Initial name={name} />
              <span class="unseen">{t.nav.account}</span>
            </>
          }
        >
          <p class="path">{name}</p>
          {client?.role && <a href={buildHref(client.client, "start")}>{t.start.title}</a>}
          <a href={`${BASE}/keys`}>{t.settings.sections.keys}</a>
          <button type="button" onClick={() => signOut().catch(reportFailure)}>
            {t.nav.signOut}
          </button>
        </Menu>
      </div>
    </header>
  );
}
