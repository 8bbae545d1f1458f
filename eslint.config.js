import typescript from "@babel/eslint-parser";
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "www/dist/", "core/js/example/dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  { files: ["core/js/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  // typescript-eslint cannot use this TypeScript. Babel only parses, so names and types are left to `tsc`.
  {
    files: ["**/*.ts"],
    languageOptions: { parser: typescript, parserOptions: { requireConfigFile: false, babelOptions: { parserOpts: { plugins: ["typescript"] } } } },
    rules: { "no-undef": "off", "no-unused-vars": "off" },
  },
  { files: ["xtask/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and pass functions to run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
