import js from "@eslint/js";
import typescript from "typescript-eslint";

// The type check knows the browser's names, and finds undefined ones better.
export default [
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { rules: { "no-undef": "off" } },
];
