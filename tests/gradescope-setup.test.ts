// Gradescope's setup.sh, with a local server in place of nodejs.org, and an apt-get that only echoes.
import { execFile, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import script from "../src/node/classroom/gradescope/setup.sh?raw";
import { available, folder } from "./support/cli.ts";

/** Runs the script with only its host, its folder and, if `isGenuine`, its checksums changed. */
async function setUp(isGenuine: boolean) {
  const cwd = folder({
    "node-mock/bin/node": "#!/bin/sh\necho mock node\n",
    "tools/apt-get": '#!/bin/sh\necho apt-get "$@"\n',
  });
  for (const mock of ["node-mock/bin/node", "tools/apt-get"]) chmodSync(join(cwd, mock), 0o700);
  spawnSync("tar", ["czf", "node.tar.gz", "node-mock"], { cwd });
  const archive = readFileSync(join(cwd, "node.tar.gz"));
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    response.end(archive);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const sum = createHash("sha256").update(archive).digest("hex");
  const prefix = join(cwd, "installed");
  const local = script
    .replaceAll("https://nodejs.org", `http://127.0.0.1:${server.address().port}`)
    .replace("/opt/gridlings-node", prefix)
    .replace(/\b[0-9a-f]{64}\b/g, (pinned) => (isGenuine ? sum : pinned));
  const env = { PATH: `${join(cwd, "tools")}:${process.env.PATH}` };
  const result = await promisify(execFile)("bash", ["-c", local], { env }).catch((error) => error);
  return { ...result, asked, node: join(prefix, "bin/node") };
}

const hasCurl = () => available(spawnSync("curl", ["-V"]).status === 0, "install curl");

describe.runIf(process.platform === "linux" && hasCurl())("setup.sh", () => {
  test("installs the pinned Node for every user", async () => {
    const { stdout, asked, node } = await setUp(true);
    expect(asked).toEqual([
      expect.stringMatching(/^\/dist\/(v[\d.]+)\/node-\1-linux-\w+\.tar\.gz$/),
    ]);
    expect(stdout).toMatch(/apt-get install .* libatomic1\n[\s\S]*mock node/);
    expect(statSync(node).mode & 0o005).toBe(0o005);
  });

  test("pins the release line that the package requires", () => {
    expect(`>=${script.match(/^version=v(\d+)/m)[1]}`).toBe(manifest.engines.node);
  });

  test("installs nothing from a download with another checksum", async () => {
    const { code, node } = await setUp(false);
    expect([code, existsSync(node)]).toEqual([1, false]);
  });
});
