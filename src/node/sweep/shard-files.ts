/** Which files the arguments of `merge` mean. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../engine/errors.ts";
import { withFile } from "../files.ts";
import { LOCK_SUFFIX } from "./lock.ts";
import { MANIFEST_SUFFIX } from "./manifest.ts";

/** A folder stands for its CSV files but `out`. Windows' shells leave a `*` for the program to fill in. */
export function shardFiles(paths: readonly string[], out?: string): string[] {
  const isOut = (path: string): boolean => out !== undefined && resolve(path) === resolve(out);
  const expand = (path: string): string[] => {
    if (existsSync(path) ? !statSync(path).isDirectory() : !path.includes("*")) return [path];
    const pattern = existsSync(path) ? join(path, "*.csv") : path;
    const found = matching(pattern).filter((file: string): boolean => !isOut(file));
    if (found.length === 0) throw new InputError(`${pattern}: there are no such files`);
    return found;
  };
  // A pattern such as shard* takes in the files beside the shards too.
  const isShard = (path: string): boolean =>
    !path.endsWith(MANIFEST_SUFFIX) && !path.endsWith(LOCK_SUFFIX);
  return paths.flatMap(expand).filter(isShard);
}

function matching(pattern: string): string[] {
  const folder = dirname(pattern);
  const source = basename(pattern).split(/\*+/).map(RegExp.escape).join(".*");
  const fits = new RegExp(`^${source}$`);
  return withFile(folder, (): string[] => readdirSync(folder))
    .filter((name: string): boolean => fits.test(name))
    .sort()
    .map((name: string): string => join(folder, name));
}
