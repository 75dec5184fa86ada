import { compareText } from "../../common/text.js";
import type { Delivery } from "../../store/deliveries.js";

interface Times {
  count: number;
  first: number;
  last: number;
}

/** Which facts of one client went to whom, since the last write to the store. */
export class DeliveryTally {
  /** By `<tool> <caller>`, then by fact id. */
  private readonly times = new Map<string, Map<string, Times>>();

  add(tool: string, caller: string, served: { id: string }[]): void {
    const key = `${tool} ${caller}`;
    const byFact = this.times.get(key) ?? new Map<string, Times>();
    this.times.set(key, byFact);
    const at = Date.now();
    for (const { id } of served) {
      const times = byFact.get(id);
      if (times) {
        times.count++;
        times.last = at;
      } else byFact.set(id, { count: 1, first: at, last: at });
    }
  }

  /** In one order on every replica, so that their writes can't deadlock. */
  toRows(client_id: string): Delivery[] {
    const inOrder = <Value>(map: Map<string, Value>) => [...map].sort(([a], [b]) => compareText(a, b));
    return inOrder(this.times).flatMap(([key, byFact]) => {
      const [tool, caller] = [key.slice(0, key.indexOf(" ")), key.slice(key.indexOf(" ") + 1)];
      return inOrder(byFact).map(([fact_id, { count, first, last }]) => {
        const [first_at, last_at] = [new Date(first).toISOString(), new Date(last).toISOString()];
        return { client_id, day: first_at.slice(0, 10), caller, tool, fact_id, count, first_at, last_at };
      });
    });
  }
}
