import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/results/"] },
  js.configs.recommended,
  {
    files: ["static/boot.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["static/service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    files: ["static/picture-worker.js", "static/workbook-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.worker },
  },
  {
    files: ["tests/**", "benches/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
