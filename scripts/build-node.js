// Bundles the library and the command into dist/. A few files load much faster than many, and the
// installed package needs no other.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "rolldown";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const input = {
  index: "src/index.ts",
  classroom: "src/classroom/index.ts",
  cli: "src/cli/main.ts",
};
for (const name of Object.keys(exports)) {
  const source = join("src/worlds", name, "index.ts");
  if (existsSync(source)) input[basename(name)] = source;
}
// A thread or a child process starts from a file of its own: x.entry.ts becomes dist/x.js.
for (const file of readdirSync("src", { recursive: true })) {
  if (file.endsWith(".entry.ts")) input[basename(file, ".entry.ts")] = join("src", file);
}

// As in Vite, `import text from "./starter.ts?raw"` gives a file's text.
const rawText = {
  name: "raw-text",
  load(id) {
    if (!id.endsWith("?raw")) return null;
    return { code: readFileSync(id.slice(0, -"?raw".length), "utf8"), moduleType: "text" };
  },
};

// An `import` of one of Node's modules reads all its exports, and so loads the parts that Node would
// load only on demand. That adds up to a tenth to a short command, which `getBuiltinModule` saves.
const lazyBuiltins = {
  name: "lazy-builtins",
  renderChunk: (code) =>
    code.replace(/^import ([\w$]+|\{.+\}) from ("node:[\w/]+");$/gm, (_, names, module) => {
      const pattern = names.replaceAll(" as ", ": ");
      return `const ${pattern} = globalThis.process.getBuiltinModule(${module});`;
    }),
};

rmSync("dist/chunks", { recursive: true, force: true });
const { output } = await build({
  input,
  platform: "node",
  plugins: [rawText, lazyBuiltins],
  // Some libraries' CommonJS builds can't be bundled, or can't be trimmed to the parts that we use.
  resolve: { mainFields: ["module", "main"] },
  // Node reads through every comment at each start. Editors get them from dist/types.
  output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js", comments: { jsdoc: false } },
});

// The libraries that we bundle ask that their licences travel with them.
const bundled = output.flatMap((chunk) => chunk.moduleIds ?? []);
const libraries = bundled.flatMap(
  (id) => id.match(/^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/) ?? [],
);
writeFileSync("dist/licences.txt", [...new Set(libraries)].sort().map(noticeOf).join("\n"));

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  return [`## ${name} ${version} (${license})\n`, ...texts].join("\n");
}
