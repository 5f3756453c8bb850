// Builds the browser app into dist/web, as static files that work from any sub-path.
import { copyFileSync } from "node:fs";
import { build } from "vite";

// Users' classes are known by their names, and so are ours.
const rolldownOptions = { output: { keepNames: true } };

await build({
  configFile: false,
  root: "src/web",
  base: "./",
  logLevel: "warn",
  worker: { format: "es", rolldownOptions },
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
