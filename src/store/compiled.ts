import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./tables.js";

interface LookUp<Row> {
  query: CompiledQuery<Row>;
  /**
   * Queries that have not started, by their values. A started one is never shared, since it could miss a later write.
   */
  notBegun: Map<string, Promise<Row[]>>;
}

/**
 * For the look-ups that every request makes, where building the SQL costs more than running it. Callers who ask the
 * same at the same moment share one run. The query's only parameters are the values that `build` is given.
 */
export function compileOnce<Row, Values extends string[]>(build: (db: Db, ...values: Values) => Compilable<Row>) {
  const lookUps = new WeakMap<Db, LookUp<Row>>();

  return (db: Db, ...values: Values): Promise<Row[]> => {
    const lookUp = lookUps.get(db) ?? {
      query: build(db, ...(values.map((_, at) => String(at)) as Values)).compile(),
      notBegun: new Map(),
    };
    lookUps.set(db, lookUp);
    const { query, notBegun } = lookUp;
    const key = JSON.stringify(values);

    async function run() {
      notBegun.delete(key);
      return (await db.executeQuery<Row>({ ...query, parameters: query.parameters.map((at) => values[Number(at)]) }))
        .rows;
    }
    const rows = notBegun.get(key) ?? Promise.resolve().then(run);
    notBegun.set(key, rows);
    return rows;
  };
}
