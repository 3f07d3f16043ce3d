import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const inBrowser = {
  testTimeout: 120_000,
  hookTimeout: 60_000,
  fileParallelism: false,
  expect: { poll: { timeout: 15_000 } },
};

export default defineConfig({
  // The pages are served below the token, so every address in them is relative.
  base: "./",
  plugins: [
    {
      // The list of licences covers scripts only.
      name: "font-licence",
      generateBundle() {
        const source = readFileSync(
          `${import.meta.dirname}/node_modules/@fontsource-variable/inter/LICENSE`,
        );
        this.emitFile({ type: "asset", fileName: "font-license.txt", source });
      },
    },
  ],
  build: {
    outDir: "../target/classes/dev/hfsm/editor/pages",
    emptyOutDir: true,
    target: ["chrome123", "firefox120", "safari17.5"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      input: readdirSync(import.meta.dirname).filter((file) => file.endsWith(".html")),
      checks: { moduleLevelDirective: false },
    },
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["src/**/*.test.ts"], testTimeout: 30_000 } },
      { test: { name: "browser", include: ["browser/**/*.test.ts"], ...inBrowser } },
      { test: { name: "bench", include: ["browser/**/*.measure.ts"], ...inBrowser } },
    ],
  },
});
