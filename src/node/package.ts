import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// The package finds itself by its own name, which works from the sources and from the build alike.
const require = createRequire(import.meta.url);

/** The folder of the running copy of Gridlings. */
export function packageRoot(): string {
  return dirname(require.resolve("gridlings/package.json"));
}

/** A file of the build, such as a worker's entry point. */
export function builtFile(name: string): string {
  return join(packageRoot(), "dist", name);
}

export function packageVersion(): string {
  return require("gridlings/package.json").version;
}
