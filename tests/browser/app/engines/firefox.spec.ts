import { doOfflineSteps } from "../../../support/any-browser.js";
import { withFirefox } from "../../../support/firefox.js";
import { expect, test } from "../../../support/lab-test.js";

test("the offline steps pass in Firefox, and survive a reload", async ({ site }) => {
  test.slow();
  await withFirefox(async (tab) => {
    const errors = [];
    tab.on("pageerror", (error) => errors.push(error.message));
    await tab.setViewport({ width: 1280, height: 800 });
    await tab.goto(site.url);
    await doOfflineSteps({
      run: (body) => tab.evaluate(`(() => { ${body} })()`),
      click: async (body) => (await tab.evaluateHandle(`(() => { ${body} })()`)).click(),
      reload: () => tab.reload(),
    });
    expect(errors).toEqual([]);
  });
});
