import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ClientOverview, Me } from "../api/operations.js";
import { forgetDocuments } from "../document/documents.js";
import { BrowsePage } from "../pages/browse.js";
import { ClientsPage } from "../pages/clients.js";
import { DocumentPage } from "../pages/document.js";
import { FactPage } from "../pages/fact.js";
import { ConflictsPage } from "../review/conflicts-page.js";
import { DriftPage } from "../review/drift-page.js";
import { QueuePage } from "../review/queue-page.js";
import { Keys } from "../settings/keys.js";
import { SettingsPage } from "../settings/settings-page.js";
import { DocumentsPage } from "../sources/documents-page.js";
import { StartPage } from "../start/start-page.js";
import { WelcomePage } from "../start/welcome-page.js";
import { BASE, buildHref, useSegments } from "../state/address.js";
import { ClientContext, withRights } from "../state/client.js";
import { useObservable } from "../state/observable.js";
import { clients, refreshClientsSoon } from "../state/overview.js";
import { undoable } from "../state/undo.js";
import { t } from "../texts.js";
import { TriagePage } from "../triage/triage-page.js";
import { TryPage } from "../try/try-page.js";
import { Page } from "../ui/page.js";
import { Empty } from "../ui/states.js";
import { UsagePage } from "../usage/usage-page.js";
import { Toasts } from "./toasts.js";
import { TopBar } from "./top-bar.js";

function NotFound() {
  return (
    <Page title={t.nav.notFound}>
      <Empty icon="search" title={t.nav.nothingHere} text={t.failures.not_found}>
        <a class="button" href={`${BASE}/`}>
          {t.nav.allClients}
        </a>
      </Empty>
    </Page>
  );
}

/** An administrator sees every client, and reads only their own. */
function NotMember({ client, name }: ClientOverview) {
  return (
    <Page title={name}>
      <Empty icon="key" title={t.clients.noAccess} text={t.clients.notMember}>
        <a class="button" href={buildHref(client, "settings/members")}>
          {t.settings.sections.members}
        </a>
      </Empty>
    </Page>
  );
}

function clientPage(me: Me, page: string, item: string | undefined) {
  switch (page) {
    case "triage":
      return <TriagePage />;
    case "review":
    case "curated":
    case "stale":
      return <QueuePage key={page} page={page} />;
    case "conflicts":
      return <ConflictsPage />;
    case "drift":
      return <DriftPage />;
    case "facts":
    case "runbooks":
      return item ? <FactPage id={item} /> : <BrowsePage key={page} page={page} />;
    case "try":
      return <TryPage />;
    case "documents":
      return <DocumentsPage />;
    case "document":
      return <DocumentPage />;
    case "start":
      return <StartPage me={me} />;
    case "welcome":
      return <WelcomePage me={me} />;
    case "usage":
      return <UsagePage />;
    case "settings":
      return <SettingsPage me={me} section={item} />;
    default:
      return <NotFound />;
  }
}

export function Router({ me }: { me: Me }) {
  const [root, slug, page = "review", item] = useSegments();
  const overview = useObservable(clients).find(({ client }) => client === slug?.toLowerCase());
  const client = overview && withRights(overview, me);

  useEffect(refreshClientsSoon, [slug, page]);
  // Before the new page asks for any: its facts are fresh, and their quotes may be in a newer text.
  useLayoutEffect(forgetDocuments, [slug, page]);
  // The link that led here may be gone, and the focus with it.
  const main = useRef<HTMLElement>(null);
  const hasArrived = useRef(false);
  useEffect(() => {
    if (hasArrived.current && document.activeElement === document.body) main.current?.focus({ preventScroll: true });
    hasArrived.current = true;
  }, [root, slug, page, item]);
  // A stray key must not undo a change in another client, which is out of sight.
  useEffect(() => undoable.set([]), [slug]);

  function content() {
    if (client) return client.role || page === "settings" ? clientPage(me, page, item) : <NotMember {...client} />;
    if (root === undefined) return <ClientsPage me={me} />;
    if (root !== "keys") return <NotFound />;
    return (
      <Page title={t.settings.sections.keys}>
        <Keys me={me} />
      </Page>
    );
  }

  return (
    <ClientContext.Provider value={client}>
      <TopBar me={me} client={client} page={page} />
      <main id="content" key={slug} ref={main} tabIndex={-1}>
        {content()}
      </main>
      <Toasts />
    </ClientContext.Provider>
  );
}
