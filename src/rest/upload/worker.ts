// The process that ingests one upload. The request's body comes on standard input.
import { constants } from "node:os";
import { buffer } from "node:stream/consumers";
import { AimError } from "../../common/errors.js";
import { serveJob } from "../../common/worker-process.js";
import type { UploadJob } from "./run-in-worker.js";

await serveJob<UploadJob>(constants.priority.PRIORITY_LOW, async (job, onProgress) => {
  const { operationId, settings, principal, pathFields, contentType } = job;
  // Imported here, so that the loading too is done at low priority.
  const { OPERATIONS } = await import("../../api/operations.js");
  const { createInputReader } = await import("../../api/read-input.js");
  const { openAim } = await import("../../services/context.js");
  const operation = OPERATIONS.find(({ id }) => id === operationId);
  if (!operation) throw new Error(`No operation ${operationId}`);

  const form = await new Response(await buffer(process.stdin), { headers: { "content-type": contentType } })
    .formData()
    .catch(() => {
      throw new AimError("invalid", "The body is not well-formed multipart/form-data.");
    });
  const input = createInputReader(operation).fromText(form, pathFields);

  const aim = await openAim(settings);
  try {
    return await operation.run({ aim, principal, metered: false }, input, onProgress);
  } finally {
    await aim.close();
  }
});
