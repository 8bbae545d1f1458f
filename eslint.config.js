import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "www/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  { files: ["xtask/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and pass functions to run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
