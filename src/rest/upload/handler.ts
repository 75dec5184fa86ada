import { stream } from "hono/streaming";
import { type Exchange, PROGRESS_TYPE, UPLOAD_BYTES } from "../../api/http.js";
import type { Operation } from "../../api/operation.js";
import { isServerFault, toProblem } from "../../api/problem.js";
import { AimError } from "../../common/errors.js";
import { checkMayIngest } from "../../services/sources.js";
import { bodyTooLarge } from "../body-limit.js";
import { UploadQueue } from "./queue.js";
import { runInWorker } from "./run-in-worker.js";

export function createUploadHandler(operation: Operation) {
  const turns = new UploadQueue();

  return async (exchange: Exchange) => {
    const { req, env } = exchange;
    const { context, requestId, logFault } = exchange.var;
    // Whatever can be checked without the body is checked before a worker process is started.
    await checkMayIngest(context, req.param("client") ?? "");
    if (Number(req.header("content-length")) > UPLOAD_BYTES) throw bodyTooLarge(UPLOAD_BYTES);
    const contentType = req.header("content-type") ?? "";
    if (!/^multipart\/form-data/i.test(contentType)) {
      throw new AimError("invalid", "Send the files as multipart/form-data, as in `curl -F file=@guide.md`.");
    }

    const hungUp = new AbortController();
    env.outgoing.once("close", () => hungUp.abort());
    const job = {
      operationId: operation.id,
      settings: context.aim.settings,
      principal: context.principal,
      pathFields: req.param(),
      contentType,
    };
    const run = (onProgress?: (progress: object) => void) =>
      turns.take(context.principal.name, () => runInWorker(job, env.incoming, hungUp.signal, onProgress));
    if (!req.header("accept")?.includes(PROGRESS_TYPE)) return exchange.json(await run());

    exchange.header("content-type", PROGRESS_TYPE);
    exchange.header("x-accel-buffering", "no");
    return stream(exchange, async (lines) => {
      const send = (line: object) => lines.writeln(JSON.stringify(line));
      try {
        await send({ result: await run((progress) => send({ progress })) });
      } catch (error) {
        if (isServerFault(error)) logFault(error);
        await send({ problem: toProblem(error, requestId) });
      }
    });
  };
}
