// Plays on a real terminal, which tmux provides.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { available, CLI, folder } from "./support/cli.ts";

const found = available(
  spawnSync("tmux", ["-V"]).status === 0,
  "the terminal tests need tmux: apt-get install tmux",
);

/** Runs a command in an 80×24 terminal, and then prints the terminal's settings. */
function terminal(command, colours = "-u NO_COLOR -u CI") {
  const cwd = folder();
  const tmux = (...args) =>
    spawnSync("tmux", ["-u", "-S", join(cwd, "socket"), ...args], { encoding: "utf8" }).stdout;
  const script = `env ${colours} "${process.execPath}" "${CLI}" ${command}; echo "status $?"; stty -a | grep icanon; read _`;
  tmux("new-session", "-d", "-x", "80", "-y", "24", "-c", cwd, "sh", "-c", script);
  onTestFinished(() => void tmux("kill-server"));
  return {
    cwd,
    press: (...keys) => tmux("send-keys", ...keys),
    inColour: () => tmux("capture-pane", "-p", "-e").includes("\x1b[3"),
    shows: (text) => vi.waitFor(() => expect(tmux("capture-pane", "-p")).toMatch(text), 30_000),
  };
}

describe.skipIf(!found)("a live terminal", () => {
  test("the cave opens with its goal, takes single keys, and Ctrl-C keeps the recording", async () => {
    const { cwd, press, shows, inColour } = terminal(
      "play cave --seed 1 --chances trap=0,poison=0 --record r.json",
    );
    await shows(/Reach the exit[\s\S]*Q quit/);
    expect(inColour()).toBe(true);
    press("Up", "u", "d", "!");
    await shows('"!" does nothing here');
    press("C-c");
    await shows(/status 0\n.* icanon .* echo /);
    expect(JSON.parse(readFileSync(join(cwd, "r.json"), "utf8")).actions).toEqual(["E"]);
  });

  test("a large cave shows the rooms around the player, and N starts no new game", async () => {
    const { press, shows } = terminal("play cave --size 40 --seed 1 --chances trap=0,poison=0");
    await shows(/^Escape the Cave[\s\S]* 1 \| P [\s\S]*The monster is at \[21,21\]/);
    press("e", "N");
    await shows(/seed 1\n[\s\S]* 2 \| \? {2}P [\s\S]*"N" does nothing here/);
  });

  test("a puzzle that is piped in is played from the keyboard", async () => {
    const { press, shows } = terminal(
      `generate --max-moves 1 --seed 1 | "${process.execPath}" "${CLI}" play rush-hour -`,
    );
    await shows("Your move");
    press("hint", "Enter");
    await shows("1 move left");
    press("quit", "Enter");
    await shows(/status 0\n.* icanon .* echo /);
  });

  test("lines that are typed ahead are all read, and NO_COLOR is honoured", async () => {
    const { press, shows, inColour } = terminal(
      "play wumpus --seed 3",
      "-u FORCE_COLOR NO_COLOR=1",
    );
    await shows("Shoot or move");
    press("s", "Enter", "0", "Enter", "1", "Enter");
    await shows("4 arrows left");
    expect(inColour()).toBe(false);
    press("C-d");
    await shows(/status 0\n.* icanon /);
  });

  test("a simulation runs by itself until a key pauses it", async () => {
    const { press, shows } = terminal("play bots --auto");
    await shows(/Bots[\s\S]*\b[1-9]\d* ticks[\s\S]*Running/);
    press("Space");
    await shows("Enter takes a step");
    press("quit", "Enter");
    await shows("status 0");
  });
});
