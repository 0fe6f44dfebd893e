import { expect, test } from "../../../support/lab-test.js";

const lacks = {
  "no WebAssembly": ["delete globalThis.WebAssembly", /no WebAssembly/],
  "no WebAssembly SIMD": [
    "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('SIMD'))",
    /needs WebAssembly with SIMD/,
  ],
  "no container queries": ["CSS.supports = () => false", /too old.*container queries/s],
  "no custom elements": [
    "Object.defineProperty(window, 'customElements', { value: undefined })",
    /too old.*custom elements/s,
  ],
};

for (const [name, [script, words]] of Object.entries(lacks)) {
  test(`a browser with ${name} is told so in words`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(words);
  });
}
