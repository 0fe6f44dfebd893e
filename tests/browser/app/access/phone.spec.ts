import { expect } from "@playwright/test";
import { cellOf } from "../../../support/cell.js";
import { goLive, test } from "../../../support/live-student.js";
import { serveSite } from "../../../support/site.js";
import { Student } from "../../../support/student.js";

test.use({ viewport: { width: 320, height: 568 } });

test("a pass scrolls to its explanation, and Show prompt to the prompt", async ({ student }) => {
  await student.open(2);
  await student.say("My name is Sam.");
  await student.say("What is my name?");
  await expect(student.guide.locator(".afterwards p").first()).toBeInViewport();
  await student.button("Show prompt of reply 1").click();
  await expect(student.prompt.getByRole("heading", { level: 3 })).toBeInViewport({ ratio: 1 });
});

test("the budget can be set to the token with a finger", async ({ student }) => {
  await student.open(3);
  const slider = student.prompt.getByRole("slider");
  expect((await slider.boundingBox()).width).toBeGreaterThan(2 * 120);
  await student.setBudget(30);
  await student.button("One token less").click();
  await expect(slider).toHaveValue("29");
});

test("a Send button in the guide shows waiting and failure", async ({ student, server }) => {
  await goLive(student, server);
  const send = student.button(/this weekend\. Send$/);
  server.script({ refuse: { status: 400, type: "invalid_request_error", message: "No, thanks" } });
  await send.click();
  await expect(student.guide.getByText("No, thanks")).toBeInViewport();
  server.script({ pieces: [], then: "hang" });
  await send.click();
  await expect(student.guide.getByText("Waiting for the reply")).toBeInViewport();
});

test("a cell's error comes into view in a frame, and the host page stays put", async ({
  page,
  site,
}) => {
  const course = `<!doctype html><title>Course</title><body style="height: 3000px; margin: 0">
    <iframe title="Lab" src="${site.url}" width="316" height="600"></iframe>`;
  const host = await serveSite({
    intercept: (_, response) => response.setHeader("content-type", "text/html").end(course),
  });
  await page.goto(host.url);
  const student = new Student(page.frameLocator("iframe"));
  await student.open(4);
  const cell = cellOf(student);
  await cell.editor.fill(`${"print(1);\n".repeat(30)}missing();`);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("Control+Enter");
  await expect(cell.result.getByText("missing is not defined")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  host.close();
});
