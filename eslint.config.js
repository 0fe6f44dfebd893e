import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

/** The folders that each folder may import from, as docs/architecture.md draws them. */
const mayUse = {
  wasm: [],
  lesson: ["wasm", "transfer"],
  transfer: ["wasm"],
  web: ["wasm", "lesson", "transfer"],
  cli: ["wasm", "lesson", "transfer"],
};
const folders = [...Object.keys(mayUse), "tools", "tests"];

const direction = Object.entries(mayUse).map(([folder, allowed]) => {
  const barred = folders.filter((other) => other !== folder && !allowed.includes(other));
  const pattern = {
    regex: `^(\\.\\./)+(${barred.join("|")})/`,
    message: `${folder}/ may not use that folder: see docs/architecture.md.`,
  };
  return {
    files: [`${folder}/**/*.ts`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] },
  };
});

export default defineConfig(
  globalIgnores(["dist", "build", "wasm/generated", "test-results"]),
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["tests/**"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // Lit calls a template's event listeners with the element as `this`.
    rules: { "@typescript-eslint/unbound-method": "off" },
  },
  { files: ["tests/**/*.ts"], extends: [ts.configs.recommended] },
  direction,
);
