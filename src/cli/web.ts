import { Option } from "commander";
import { choice, integer } from "../engine/shape.ts";
import { printable } from "../engine/text.ts";
import { WORLDS } from "../worlds/list.ts";
import { command, option } from "./options.ts";
import { exportSite } from "./site/export.ts";
import { describeSite, pageOf } from "./site/files.ts";
import { openBrowser } from "./site/launch.ts";
import { serveSite, USUAL_PORT } from "./site/server.ts";

interface Options {
  readonly port?: number;
  readonly open: boolean;
  readonly export?: string;
  readonly world?: string;
}

export async function main(args: string[]): Promise<void> {
  const parser = command("web", [
    option(
      "--port <n>",
      integer(0, 65_535),
      `the port; without it ${USUAL_PORT}, or the next that is free`,
    ),
    new Option("--no-open", "only print the address"),
    option(
      "--world <name>",
      choice(...Object.keys(WORLDS)),
      "the world that a scenario is for, if its keys don't tell",
    ),
    new Option("--export <folder>", "write the app as static files instead").conflicts("port"),
  ]);
  parser.addHelpText(
    "after",
    "\nThe file is your own world, your classes for one of ours, a scenario, a puzzle, a recording,\na student's homework or a teacher's assignment.",
  );
  const options = parser.parse(args, { from: "user" }).opts<Options>();
  const [file] = parser.args as (string | undefined)[];
  const described = await describeSite(file, options.world);
  if (options.export !== undefined) {
    await exportSite(options.export, described);
    const page =
      file === undefined ? "" : `Its address with ${pageOf(described)} added opens ${file}.\n`;
    process.stdout.write(
      printable(
        `Wrote the site to ${options.export}. Any static host can serve it, from any path.\n${page}`,
      ),
    );
    return;
  }
  const address = (await serveSite(described, options.port)) + pageOf(described);
  process.stdout.write(`${address}\n`);
  process.stderr.write("Gridlings is running at that address. Press Ctrl-C to stop.\n");
  if (options.open) openBrowser(address);
}
