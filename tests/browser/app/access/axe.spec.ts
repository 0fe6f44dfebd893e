import { readdirSync } from "node:fs";
import { expectAccessibleInBothThemes } from "../../../support/axe.js";
import { expect, test } from "../../../support/lab-test.js";
import { Student } from "../../../support/student.js";

/** A 320 px window is also what 400% zoom leaves of a 1280 px one. */
const looks = [
  { viewport: { width: 1280, height: 800 } },
  { viewport: { width: 320, height: 640 } },
];

for (const look of looks) {
  test.describe(`light and dark, ${look.viewport.width} px`, () => {
    test.use(look);

    for (const lab of readdirSync("lab")) {
      test(`axe finds nothing on any step of lab/${lab}`, async ({ page, site }) => {
        test.slow();
        await page.goto(`${site.url}?lab=${lab}`);
        const student = new Student(page);
        const numbered = page.getByRole("button", { name: /^Step \d+:/ });
        await expect(numbered.first()).toBeVisible();
        for (let step = 1; step <= (await numbered.count()); step++) {
          await student.open(step);
          if (await student.showMe()) await student.expectPassed(step);
          await expectAccessibleInBothThemes(page, `step ${step}`);
        }
      });
    }

    test("axe finds nothing in free play, the self-check, the menu or a dialog", async ({
      student,
      page,
    }) => {
      for (const place of ["Check yourself", "Free play"]) {
        await student.go(place);
        await expectAccessibleInBothThemes(page, place);
      }
      await student.say("My name is Sam.");
      await student.button("More").click();
      await expectAccessibleInBothThemes(page, "the menu");
      await student.button("Glossary").click();
      await expectAccessibleInBothThemes(page, "a dialog");
    });

    for (const name of ["instructor", "class"]) {
      test(`axe finds nothing on the ${name} page`, async ({ page, site }) => {
        await page.goto(`${site.url}${name}/`, { waitUntil: "networkidle" });
        await expect(page.getByRole("heading", { level: 1 }).first()).toBeVisible();
        await expectAccessibleInBothThemes(page);
      });
    }
  });
}
