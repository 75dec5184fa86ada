// A small repository whose facts have known scopes, whatever extraction would infer.
import { guide, quoting } from "./documents.js";

export const SHOP_CODE = {
  "go.mod": "module example.com/shop\n",
  ...Object.fromEntries(
    ["order", "invoice", "refund"].flatMap((name) => [
      [`api/${name}_handler.go`, "package api\n"],
      [`api/${name}_handler_test.go`, "package api\n"],
      [`web/pages/${name}.tsx`, "export {};\n"],
    ]),
  ),
  "web/main.ts": "export {};\n",
  "node_modules/left-pad/index.js": "",
};

export const SHOP = {
  ...SHOP_CODE,
  "docs/go.md": `${guide("Never call `panic`; return the error instead.")}
## Handlers

- Handlers must check the caller's role first.
- Never write SQL in a handler.
`,
  "docs/web.md": guide("Components must never fetch data themselves."),
};

/** Go's three rules reach the six files of api/, and the other rule the four of web/. All are a person's scopes. */
export async function scopeShop(app, client) {
  const facts = await app.facts(client);
  const scopes = { panic: "api/**", "role first": "api/**", SQL: "api/**", Components: "web/**" };
  const corrections = Object.entries(scopes).map(([words, glob]) => ({
    id: quoting(facts, words).id,
    use: "rule",
    scope: [glob],
  }));
  await app.call("correctFacts", { client, facts: corrections });
}

/** The statements on a file's first page. */
export async function readPage(app, client, path) {
  const { specific, always_applicable } = await app.call("conventions", { client, path });
  return [...specific, ...always_applicable].map(({ statement }) => statement).join("\n");
}
