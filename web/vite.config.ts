import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The join form must be drawn from the page alone, without waiting for a second request. */
const inlineBaseStyles: Plugin = {
  name: "inline-base-styles",
  transformIndexHtml: () => [
    {
      tag: "style",
      injectTo: "head",
      children: readFileSync(new URL("src/ui/base.css", import.meta.url), "utf8"),
    },
  ],
};

export default defineConfig({
  base: "./",
  plugins: [inlineBaseStyles],
  build: {
    outDir: "../src/tablefolk/server/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    target: ["chrome105", "firefox110", "safari16"],
    reportCompressedSize: false,
  },
});
