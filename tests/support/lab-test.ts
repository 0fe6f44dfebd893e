import { test as base, expect } from "@playwright/test";
import { serveSite } from "./site.js";
import { Student } from "./student.js";

/** Playwright's `test`, with the built site served. `student` has the lab open; an uncaught error fails. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  student: async ({ page, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(site.url);
    await use(new Student(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
