// Builds the browser app into dist/web, as static files that work from any sub-path.
import { copyFileSync } from "node:fs";
import { build } from "vite";

// Users' classes are known by their names, and so are ours. Functions' names can be shortened.
const keepNames = { class: true, function: false };
const minify = { mangle: { keepNames }, compress: { keepNames } };
const rolldownOptions = { output: { keepNames: true, minify } };

// WebKit runs a worker's entry a second time if a chunk imports it, and then does every job twice.
// So what the entry shares with other chunks gets a chunk of its own.
const codeSplitting = {
  groups: [{ name: "common", test: /engine[\\/]loader\.ts$|preload-helper/ }],
};

await build({
  configFile: false,
  root: "src/web",
  base: "./",
  logLevel: "warn",
  worker: {
    format: "es",
    rolldownOptions: { output: { ...rolldownOptions.output, codeSplitting } },
  },
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    target: ["chrome123", "firefox128", "safari17.5"],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licences.txt" },
    rolldownOptions: { ...rolldownOptions, checks: { pluginTimings: false } },
  },
});
copyFileSync(
  "node_modules/@fontsource-variable/bricolage-grotesque/LICENSE",
  "dist/web/font-licence.txt",
);
