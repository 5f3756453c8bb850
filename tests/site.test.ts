// `gridlings web`: its server and its export, without a browser.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { serve } from "./support/browser.ts";
import { folder, gridlings, ROOT } from "./support/cli.ts";

const PUZZLE = "h, 2, 2, 0\nv, 3, 0, 5\n";
const text = (...path) => readFileSync(join(...path), "utf8");

async function served(args = [], files = {}) {
  const cwd = folder(files);
  const { url, stop } = await serve([...args, "--port", "0"], cwd);
  onTestFinished(stop);
  return { cwd, url, site: async () => (await fetch(new URL("site.json", url))).json() };
}

/** Unlike `fetch`, this sends the path and the Host header as they are written. */
async function statusOf(url, options) {
  const [response] = await once(request(url, options).end(), "response");
  response.resume();
  return response.statusCode;
}

/** Holds a port on the loopback address for the length of the test. One that is taken already is as good. */
async function occupy(port) {
  const server = createServer().listen(port, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening").catch(() => {});
  return server.address()?.port;
}

describe("the server", () => {
  test("listens on loopback, and serves the app and nothing else", async () => {
    const { url } = await served([], { "notes.txt": "private" });
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await fetch(url);
    expect(page.headers.get("content-type")).toContain("text/html");
    const script = (await page.text()).match(/src="(.+?)"/)[1];
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toBe("text/javascript");
    for (const path of ["/notes.txt", "/../cli.js", "/%2e%2e/cli.js", "/assets", "/%"])
      expect(await statusOf(url, { path }), path).toBe(404);
    expect(await statusOf(url, { method: "POST" })).toBe(405);
    expect(await statusOf(url, { headers: { host: "other.test" } })).toBe(403);
    expect(await statusOf(url, { headers: { host: "localhost:1" } })).toBe(200);
  });

  test("takes another port if the usual one is busy", async () => {
    await occupy(4743);
    const { url, stop } = await serve([]);
    onTestFinished(stop);
    expect(new URL(url).port).not.toBe("4743");
    expect((await fetch(url)).ok).toBe(true);
  });

  test("refuses a busy port that was asked for", async () => {
    const port = await occupy(0);
    const { status, stderr } = gridlings(["web", "--no-open", "--port", String(port)]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`port ${port} is in use`)]);
  });

  test("hands over a user's file and its imports, with no path of this machine", async () => {
    const { cwd, site } = await served(["world.ts"], {
      "world.ts": 'import "./parts/a.ts";',
      "parts/a.ts": "export const a = 1;",
      "unused.ts": "",
    });
    expect(Object.keys((await site()).program.files)).toEqual(["world.ts", "parts/a.ts"]);
    writeFileSync(join(cwd, "parts/a.ts"), "export const a = 22;");
    const sent = async () => JSON.stringify(await site());
    await expect.poll(sent, { timeout: 30_000 }).toContain("a = 22");
    expect(await sent()).not.toContain(JSON.stringify(cwd).slice(1, -1));
  });
});

describe("the file that is named", () => {
  const exported = (name, content, ...flags) => {
    const cwd = folder({ [name]: content });
    const { status, stderr } = gridlings(["web", name, "--export", "site", ...flags], { cwd });
    if (status === 0) return JSON.parse(text(cwd, "site/site.json")).document.world;
    expect([status, existsSync(join(cwd, "site"))]).toEqual([2, false]);
    return stderr;
  };

  test.each([
    ["game0.txt", PUZZLE, "rush-hour"],
    ["a.json", '\ufeff{\r\n"monster": [2, 2], // nearer\r\n}', "cave"],
    ["a.json", '{ "width": 9, "height": 9, "blocks": 3 }', "bots"],
    ["a.json", '{ "pits": 1 }', "wumpus"],
  ])("%s with %j opens in %s", (name, content, world) => {
    expect(exported(name, content)).toBe(world);
  });

  test("--world settles which world a scenario is for", () => {
    expect(exported("a.json", '{ "width": 30 }')).toContain("bacteria or bots");
    expect(exported("a.json", '{ "width": 30 }', "--world", "bots")).toBe("bots");
  });

  test.each([
    ["a.json", '{ "pits": 1,\n"bets": 2 }', /a\.json:2: .*"bets"/],
    ["a.json", '{ "seeds": 5 }', /holds no parameter of any world/],
    ["a.txt", `${PUZZLE}v, 3, 1, 5\n`, /a\.txt:3: /],
    ["a.ts", "\nconst = 1;", /a\.ts:2/],
  ])("%s with %j is refused with the cause", (name, content, cause) => {
    expect(exported(name, content)).toMatch(cause);
  });
});

describe("an export", () => {
  const exportTo = (cwd, ...args) => gridlings(["web", ...args, "--export", "site"], { cwd });

  test("is whole, and can be renewed beside the user's own files", () => {
    const cwd = folder({ "site/CNAME": "mine", "game.txt": PUZZLE });
    expect(exportTo(cwd, "game.txt").stdout).toContain("#/file");
    expect(JSON.parse(text(cwd, "site/site.json")).live).toBe(false);
    writeFileSync(
      join(cwd, "site/index.html"),
      text(cwd, "site/index.html").replaceAll("\n", "\r\n"),
    );
    expect(exportTo(cwd).status).toBe(0);
    expect(JSON.parse(text(cwd, "site/site.json"))).toEqual({ live: false });
    expect(text(cwd, "site/CNAME")).toBe("mine");
    expect(text(cwd, "site/.nojekyll")).toBe("");
    expect(readdirSync(join(cwd, "site/assets"))).toEqual(
      readdirSync(join(ROOT, "dist/web/assets")),
    );
  });

  test("writes nothing over a file that it did not write, or that has been changed", () => {
    const cwd = folder({ "site/index.html": "mine" });
    expect(exportTo(cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("index.html"),
    });
    expect(readdirSync(join(cwd, "site"))).toEqual(["index.html"]);

    const again = folder();
    exportTo(again);
    writeFileSync(join(again, "site/licences.txt"), "mine");
    expect(exportTo(again).status).toBe(2);
    expect(text(again, "site/licences.txt")).toBe("mine");
    expect(exportTo(folder({ site: "mine" })).stderr).toContain("it is a file, not a folder");
  });

  test("replaces one of format 1, and removes its stale files", () => {
    const cwd = folder({
      "site/gridlings-export.json": text(ROOT, "tests/data/formats/export-1.json"),
      "site/index.html": "old",
      "site/assets/old.js": "old",
      "site/assets/edited.js": "mine",
    });
    expect(exportTo(cwd).status).toBe(0);
    expect(text(cwd, "site/index.html")).toContain("Gridlings");
    expect(existsSync(join(cwd, "site/assets/old.js"))).toBe(false);
    expect(text(cwd, "site/assets/edited.js")).toBe("mine");
  });
});

test("no chunk imports the worker's entry, which WebKit would then run twice", () => {
  const assets = join(ROOT, "dist/web/assets");
  const names = readdirSync(assets);
  const entry = names.find((name) => name.startsWith("worker-"));
  expect(entry).toBeDefined();
  expect(names.filter((name) => text(assets, name).includes(`from"./${entry}"`))).toEqual([]);
});
