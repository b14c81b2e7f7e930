// `npm run lint` runs eslint from the repository's root, so the paths below start there.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      curly: ["error", "multi-line"],
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      // What a player or another machine wrote must never be read as markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Use textContent." },
        { property: "outerHTML", message: "Use textContent." },
        { property: "insertAdjacentHTML", message: "Use textContent." },
      ],
    },
  },
  {
    files: ["crates/**/*.js"],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  {
    // These run in Node, and hand functions to a browser.
    files: ["tests/**/*.js", "xtask/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
