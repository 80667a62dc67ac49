// Run from the repository's root, so that the page's script is within reach.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["explain/src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["explain/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
