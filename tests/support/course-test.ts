import { test as labTest, expect } from "./lab-test.js";
import { scratchFolder } from "./packing.js";
import { serveSite } from "./site.js";

/** The policy that docs/embedding.md gives. */
export const strictPolicy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; img-src 'self' data: blob:";

/** Adds `scratch`, `serve` and `coursePage`. An uncaught error in any frame fails the test. */
export const test = labTest.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  scratch: async ({}, use) => {
    const { folder, remove } = scratchFolder();
    await use(folder);
    remove();
  },
  /** Serves a folder (the built site by default) with extra headers and extra pages. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  serve: async ({}, use) => {
    const servers = [];
    await use(async ({ folder = undefined, headers = {}, pages = {} } = {}) => {
      const intercept = (request, response) => {
        for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
        const page = pages[request.url];
        if (page === undefined) return false;
        response.setHeader("Content-Type", "text/html; charset=utf-8");
        return response.end(page);
      };
      servers.push(await serveSite({ folder, intercept }));
      return servers.at(-1).url;
    });
    for (const server of servers) server.close();
  },
  /** Opens a page with this body on another site: localhost, where the lab is on 127.0.0.1. */
  coursePage: async ({ page, serve, scratch }, use) => {
    await use(async (body) => {
      const pages = { "/": `<!doctype html><html lang="en"><title>Course</title>${body}` };
      await page.goto((await serve({ folder: scratch, pages })).replace("127.0.0.1", "localhost"));
    });
  },
});

export const framed = (address, attributes = "") =>
  `<iframe src="${address}" title="Lab" width="1200" height="640" ${attributes}></iframe>`;

export { expect };
