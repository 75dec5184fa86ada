import { writeCsv } from "../../../common/csv.js";
import { type Answer, api, type Question } from "../api/operations.js";
import { useClient } from "../state/client.js";
import { readField, useSubmit } from "../state/use-submit.js";
import { t } from "../texts.js";
import { Field, FormEnd } from "../ui/form.js";
import { Panel } from "../ui/page.js";

type Row = Answer<"served">["served"][number];

const ROWS_PER_PAGE = 5000;
const COLUMNS: (keyof Row)[] = [
  "day",
  "first_at",
  "last_at",
  "user",
  "display_name",
  "tool",
  "times",
  "fact_id",
  "statement",
  "document",
];

async function listAllServed(question: Question<"served">): Promise<Row[]> {
  const pages = [];
  let after: string | undefined;
  do {
    const page = await api.served({ ...question, limit: ROWS_PER_PAGE, after });
    pages.push(page.served);
    after = page.next_after;
  } while (after);
  return pages.flat();
}

function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function ServedExport() {
  const { client } = useClient();
  const form = useSubmit(async (fields) => {
    const [since, until] = ["since", "until"].map((name) => readField(fields, name) || undefined);
    const rows = await listAllServed({ client, since, until });
    if (rows.length === 0) throw new Error(t.served.none);
    saveFile(`${client}-served.csv`, new Blob([writeCsv(COLUMNS, rows)], { type: "text/csv" }));
  });
  return (
    <Panel title={t.served.title} lead={t.served.lead}>
      <form class="panel-body form" onSubmit={form.onSubmit}>
        <div class="field-row">
          {(["since", "until"] as const).map((name) => (
            <Field key={name} label={t.served[name]}>
              {(control) => <input {...control} name={name} type="date" />}
            </Field>
          ))}
        </div>
        <FormEnd {...form} action={t.served.download} />
      </form>
    </Panel>
  );
}
