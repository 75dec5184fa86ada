const spell = (number: number) => [...String(number)].map((digit) => "bcdfghjklm"[digit]).join("é");

/** Types in more rules than any one answer holds, and gives their statements. */
export async function addLongRules(app, client: string, scope: string[], count = 150) {
  const statements = Array.from(
    { length: count },
    (_, at) => `Prévenez l’équipe ${spell(at)} avant ${"d’évacuer l’entrepôt, ".repeat(12)}dossier ${at}.`,
  );
  for (const statement of statements) await app.call("addFact", { client, type: "constraint", statement, scope });
  return statements;
}
