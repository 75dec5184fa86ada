import { once } from "node:events";
import { createServer } from "node:http";
import { text as readText } from "node:stream/consumers";
import { type Move, WIRE_FORMATS } from "./wire-formats.js";

/** One request of the agent, as the model would read it. */
export interface Turn {
  /** Every string of the request. */
  text: string;
  /** Those that the previous turn did not hold: the last tool's result, and what a hook added to it. */
  news: string;
  tools: string[];
  body: object;
}

/** A function chooses its move from what the model was just sent. */
export type Script = (Move | ((turn: Turn) => Move))[];

const listStrings = (value: unknown): string[] =>
  typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(listStrings);

function subtract(strings: string[], earlier: string[]): string[] {
  const left = [...earlier];
  return strings.filter((string) => !left.includes(string) || !left.splice(left.indexOf(string), 1));
}

/**
 * A model on loopback that plays `script`, a move for each request, then says "Done.". `turns[n]` is the request that
 * move `n` answered, so `turns[n + 1].news` is what came of that move. It ends with the test `t`.
 *
 * It is also the agents' proxy, which lets nothing through: `strays` lists the other hosts that they asked for.
 */
export async function startScriptedModel(t, script: Script) {
  const turns: Turn[] = [];
  const strays: string[] = [];

  function play(body: object, tools: string[]): Move {
    const strings = listStrings(body);
    const news = subtract(strings, listStrings(turns.at(-1)?.body));
    const turn = { text: strings.join("\n"), news: news.join("\n"), tools, body };
    const move = script[turns.push(turn) - 1] ?? { text: "Done." };
    return typeof move === "function" ? move(turn) : move;
  }

  const server = createServer(async (request, response) => {
    const sent = await readText(request);
    if (!request.url.startsWith("/")) strays.push(request.url);
    const format = WIRE_FORMATS.find(({ path }) => request.method === "POST" && path.test(request.url.split("?")[0]));
    if (!format) return void response.writeHead(404).end();

    const body = JSON.parse(sent);
    const tools = format.listTools(body);
    // A request with no tools is an aside, such as for the conversation's title.
    const move = tools.length > 0 ? play(body, tools) : { text: "Done." };
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of format.stream(move, String(turns.length)))
      response.write(`${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
    response.end();
  });
  server.on("connect", (request, socket) => {
    strays.push(request.url);
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, turns, strays };
}
