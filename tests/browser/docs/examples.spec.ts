import { examples } from "../../support/examples.js";
import { expect, test } from "../../support/lab-test.js";
import { serveSite } from "../../support/site.js";
import { Student } from "../../support/student.js";

const [frame, element] = examples("html", ["docs/embedding.md"]);
const [resizing] = examples("js", ["docs/embedding.md"]);

test("the snippets in docs/embedding.md work as they are written", async ({ page, site }) => {
  const course = `<!doctype html>${frame.code}${element.code}<script>${resizing.code}</script>`;
  const host = await serveSite({
    intercept: (_, response) =>
      response
        .setHeader("content-type", "text/html")
        .end(course.replaceAll("https://example.edu/lab/", site.url)),
  });
  await page.goto(host.url);
  await expect(page.frameLocator("iframe").getByRole("button", { name: /^Step \d/ })).toHaveCount(
    4,
  );
  await expect(page.locator("iframe")).not.toHaveAttribute("height", "640");
  await expect(new Student(page).prompt.getByRole("slider")).toBeVisible();
  host.close();
});
