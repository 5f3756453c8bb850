/** Serves the app on the loopback address. It answers from a fixed list of files, and never turns a request into a path. */
import { once } from "node:events";
import { watchFile } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { InputError, messageOf } from "../../engine/errors.ts";
import type { Site } from "../../engine/site.ts";
import { printable } from "../../engine/text.ts";
import { appFiles, type Described, describeSite, SITE_FILE } from "./files.ts";

export const USUAL_PORT: number = 4743;
const PORTS_TRIED = 20;
const LOOPBACK = "127.0.0.1";
const POLL_MS = 200;

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/** Starts the server, and returns its address. */
export async function serveSite(first: Described, port?: number): Promise<string> {
  const files = appFiles();
  const listeners = new Set<ServerResponse>();
  let { site } = first;

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const name = (request.url ?? "/").split("?")[0].slice(1) || "index.html";
    const path = files.get(name);
    // Another site could point a name of its own at this machine, and then read the user's file.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(request.headers.host ?? ""))
      send(response, 403, "Open this page by 127.0.0.1 or localhost.");
    else if (request.method !== "GET" && request.method !== "HEAD")
      send(response, 405, "Only GET is served.");
    else if (name === SITE_FILE)
      send(
        response,
        200,
        JSON.stringify({ ...site, live: first.paths.length > 0 } satisfies Site),
        name,
      );
    else if (name === "saves") subscribe(response, listeners);
    else if (path === undefined) send(response, 404, "There is no such page.");
    else send(response, 200, await readFile(path), name);
  }

  const server = createServer((request: IncomingMessage, response: ServerResponse): void => {
    answer(request, response).catch((error: unknown): void =>
      send(response, 500, messageOf(error)),
    );
  });
  await listen(server, port);
  followSaves(first, (saved: Described): void => {
    site = saved.site;
    for (const listener of listeners) listener.write("data: saved\n\n");
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}

function send(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  name: string = "",
): void {
  response.writeHead(status, {
    "Content-Type": TYPES[extname(name)] ?? "text/plain; charset=utf-8",
    // The build puts a hash of its content in each asset's name.
    "Cache-Control": name.startsWith("assets/") ? "max-age=31536000, immutable" : "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
  });
  response.end(body);
}

/** Server-sent events. The first makes a page that has just connected, or connected again, catch up. */
function subscribe(response: ServerResponse, listeners: Set<ServerResponse>): void {
  response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
  response.write("data: connected\n\n");
  listeners.add(response.on("close", (): unknown => listeners.delete(response)));
}

async function listen(server: Server, wanted?: number): Promise<void> {
  for (let port = wanted ?? USUAL_PORT; ; port++) {
    try {
      await once(
        server.listen(port < USUAL_PORT + PORTS_TRIED || wanted ? port : 0, LOOPBACK),
        "listening",
      );
      return;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
      const cause = code === "EACCES" ? "not allowed" : "in use";
      if (wanted !== undefined)
        throw new InputError(`port ${wanted} is ${cause}: choose another, or leave out --port`);
    }
  }
}

/** Polls, since editors save by replacing a file and some shared folders announce no changes. */
function followSaves({ site, file, paths }: Described, onSave: (saved: Described) => void): void {
  const watched = new Set<string>();
  const watch = (wanted: readonly string[]): void => {
    for (const path of wanted)
      if (!watched.has(path)) watchFile(path, { interval: POLL_MS }, reread);
    for (const path of wanted) watched.add(path);
  };
  async function reread(): Promise<void> {
    try {
      const saved = await describeSite(file, site.document?.world);
      watch(saved.paths);
      onSave(saved);
    } catch (error) {
      process.stderr.write(`${printable(messageOf(error))}\n`);
    }
  }
  watch(paths);
}
