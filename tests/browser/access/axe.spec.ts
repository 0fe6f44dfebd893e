import { readdirSync } from "node:fs";
import { expectAccessible } from "../../support/axe.js";
import { expect, test } from "../../support/lab-test.js";
import { Student } from "../../support/student.js";

/** A 320 px window is also what 400% zoom leaves of a 1280 px one. */
const looks = [
  { colorScheme: "light", viewport: { width: 1280, height: 800 } },
  { colorScheme: "dark", viewport: { width: 320, height: 640 } },
];

for (const look of looks) {
  test.describe(`${look.colorScheme}, ${look.viewport.width} px`, () => {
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
          await expectAccessible(page, `step ${step}`);
        }
      });
    }

    test("axe finds nothing in free play, the self-check, the menu or a dialog", async ({
      student,
      page,
    }) => {
      for (const place of ["Check yourself", "Free play"]) {
        await student.go(place);
        await expectAccessible(page, place);
      }
      await student.say("My name is Sam.");
      await student.button("More").click();
      await expectAccessible(page, "the menu");
      await student.button("Glossary").click();
      await expectAccessible(page, "a dialog");
    });

    for (const name of ["instructor", "class"]) {
      test(`axe finds nothing on the ${name} page`, async ({ page, site }) => {
        await page.goto(`${site.url}${name}/`, { waitUntil: "networkidle" });
        await expect(page.getByRole("heading", { level: 1 }).first()).toBeVisible();
        await expectAccessible(page);
      });
    }
  });
}
