import type { z } from "zod";
import type { uploadDocuments } from "../../../api/operations/upload.js";
import { BASE } from "../state/address.js";
import { Failure, offline } from "./failure.js";
import { API } from "./operations.js";
import { csrfHeader, handleRefusal } from "./request.js";

export type IngestReport = z.output<typeof uploadDocuments.output>;

export interface NamedFile {
  path: string;
  file: File;
}

export interface Upload {
  source: string;
  files: NamedFile[];
  /** The source's other documents are gone. */
  whole: boolean;
  dry_run?: boolean;
}

export interface Progress {
  stage: "sending" | "reading";
  done: number;
  total: number;
  path?: string;
}

/** With XMLHttpRequest, since `fetch` says nothing of how much it has sent. The answer is one JSON value a line. */
export function upload(client: string, { files, ...fields }: Upload, onProgress = (_progress: Progress) => {}) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, String(value));
  for (const { path, file } of files) form.append("file", file, path);

  return new Promise<IngestReport>((resolve, reject) => {
    const exchange = new XMLHttpRequest();
    let readTo = 0;
    const readLines = () => {
      const end = exchange.responseText.lastIndexOf("\n") + 1;
      for (const line of exchange.responseText.slice(readTo, end).split("\n").filter(Boolean)) {
        const { progress, result, problem } = JSON.parse(line);
        if (progress) onProgress({ stage: "reading", ...progress });
        if (result) resolve(result);
        if (problem) reject(new Failure(problem));
      }
      readTo = end;
    };

    exchange.upload.onprogress = ({ loaded, total }) => onProgress({ stage: "sending", done: loaded, total });
    exchange.onprogress = () => exchange.status === 200 && readLines();
    exchange.onloadend = () => {
      if (exchange.status === 200) readLines();
      reject(exchange.status >= 400 ? handleRefusal(exchange.status, exchange.responseText) : offline());
    };
    exchange.open("POST", `${BASE}${API}/clients/${client}/documents`);
    for (const [name, value] of Object.entries({ ...csrfHeader(), accept: "application/x-ndjson" }))
      exchange.setRequestHeader(name, value);
    exchange.send(form);
  });
}
