// A load generator on bare sockets: `fetch` costs more than the server that it would measure.
import { once } from "node:events";
import { connect } from "node:net";
import type { Listener } from "./product.js";

export const CURRENT_REVISION = "2026-07-28";
export const REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", CURRENT_REVISION];

export function toolCall(key: string, name: string, args: object, revision = "2025-11-25") {
  const isCurrent = revision === CURRENT_REVISION;
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  const params = { name, arguments: args, ...(isCurrent && { _meta }) };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  return [
    "POST /mcp HTTP/1.1",
    "Host: 127.0.0.1",
    `Authorization: Bearer ${key}`,
    "Accept: application/json, text/event-stream",
    "Content-Type: application/json",
    // The header came with 2025-06-18.
    ...(revision >= "2025-06-18" ? [`MCP-Protocol-Version: ${revision}`] : []),
    ...(isCurrent ? ["Mcp-Method: tools/call", `Mcp-Name: ${name}`] : []),
    `Content-Length: ${Buffer.byteLength(body)}`,
    "",
    body,
  ].join("\r\n");
}

function isWhole(response: string) {
  const bodyStart = response.indexOf("\r\n\r\n") + 4;
  if (bodyStart < 4) return false;
  const length = /content-length: (\d+)/i.exec(response.slice(0, bodyStart))?.[1];
  return length ? response.length >= bodyStart + Number(length) : response.endsWith("\r\n0\r\n\r\n");
}

/** One kept-alive connection. `send` fails on anything but a tool's answer, so that no error is counted as speed. */
export async function openConnection(url: string) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").setNoDelay();
  await once(socket.setEncoding("latin1"), "connect");
  let [response, waiting] = ["", undefined];
  socket.on("error", (error) => waiting.reject(error));
  socket.on("data", (text) => {
    response += text;
    if (!isWhole(response)) return;
    if (response.startsWith("HTTP/1.1 200") && response.includes('"structuredContent"')) waiting.resolve(response);
    else waiting.reject(new Error(`Not an answer: ${response.slice(0, 600)}`));
  });
  return {
    send: (request: string): Promise<string> =>
      new Promise((resolve, reject) => {
        [response, waiting] = ["", { resolve, reject }];
        socket.write(request);
      }),
    close: () => socket.destroy(),
  };
}

/** Each connection sends its next request as soon as it has an answer. */
export async function load(url: string, nextRequest: () => string, { connections = 1, seconds }) {
  const latencies: number[] = [];
  const startedAt = performance.now();
  const run = async () => {
    const { send, close } = await openConnection(url);
    for (let sentAt = performance.now(); sentAt < startedAt + seconds * 1000; sentAt = performance.now()) {
      await send(nextRequest());
      latencies.push(performance.now() - sentAt);
    }
    close();
  };
  await Promise.all(Array.from({ length: connections }, run));
  return { latencies, perSecond: (latencies.length * 1000) / (performance.now() - startedAt) };
}

/** The microseconds of processor time that a server spends on a request. Other work on the machine barely moves it. */
export async function measureCpuPerCall(server: Listener, requests: string[], connections: number) {
  const waiting = requests.values();
  const run = async () => {
    const { send, close } = await openConnection(server.url);
    for (const request of waiting) await send(request);
    close();
  };
  const before = await server.readCpuTime();
  await Promise.all(Array.from({ length: connections }, run));
  return ((await server.readCpuTime()) - before) / requests.length;
}
