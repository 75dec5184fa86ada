import { validate } from "../../common/validate.js";
import { type Aim, createLocalContext } from "../../services/context.js";
import type { Backend } from "./backend.js";

export function createLocalBackend(aim: Aim): Backend {
  const context = createLocalContext(aim);
  return {
    async call(operation, input) {
      if (operation.method === "DELETE") (await import("../../agents/hook/kept-rules.js")).deleteKeptRules();
      return operation.run(context, validate(operation.input, input));
    },
    async ingest(snapshot, request, onProgress) {
      const { ingest } = await import("../../services/ingest/ingest.js");
      return ingest(context, snapshot, request, onProgress);
    },
    close: () => aim.close(),
  };
}
