import { expect, test } from "../../../support/lab-test.js";
import { serveSite } from "../../../support/site.js";
import { Student } from "../../../support/student.js";

const mostTabs = 120;
const isFocused = (element) => element.matches(":focus");

/** Presses Tab, or Shift+Tab, until the target has the focus. */
async function reach(page, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; presses < mostTabs; presses++) {
    if (await target.evaluate(isFocused)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reached ${target}`);
}

test("the offline steps can be done by keyboard alone in a frame, which traps nobody", async ({
  page,
  site,
}) => {
  test.slow();
  const course = `<!doctype html><title>Course</title><a href="#a">Before</a>
    <iframe title="Lab" src="${site.url}" width="1100" height="600"></iframe><a href="#b">After</a>`;
  const host = await serveSite({
    intercept: (_, response) => response.setHeader("content-type", "text/html").end(course),
  });
  await page.goto(host.url.replace("127.0.0.1", "localhost"));
  const student = new Student(page.frameLocator("iframe"));
  const { keyboard } = page;
  const press = async (name, key?) => {
    await reach(page, student.button(name), key);
    await keyboard.press("Enter");
  };
  const next = async (passed) => {
    await student.expectPassed(passed);
    await press(/^Next: /);
    await expect(student.guide.getByRole("heading", { level: 2 })).toBeFocused();
  };
  const editor = student.guide.getByRole("textbox", { name: /code/i });
  const addCode = async (code) => {
    await reach(page, editor, "Shift+Tab");
    await keyboard.press("Control+End");
    await keyboard.insertText(`\n${code}`);
    await press("Run");
  };

  await next(1);
  await reach(page, student.chat.getByRole("textbox", { name: "Message" }));
  for (const [index, message] of ["My name is Sam.", "What is my name?"].entries()) {
    await keyboard.type(`${message}\n`);
    await expect(student.turns).toHaveCount(2 * index + 2);
  }
  await next(2);

  await reach(page, student.prompt.getByRole("slider"));
  await keyboard.press("Home");
  for (let budget = 0; budget < 8; budget++) await keyboard.press("ArrowRight");
  await next(3);

  await press("Run");
  await expect(student.prompt).toContainText("turn 3 here");
  await addCode("memory.configure({ tokenBudget: 7 });");
  await student.expectPassed(4);
  await reach(page, page.getByRole("link", { name: "After" }));
  await reach(page, page.getByRole("link", { name: "Before" }), "Shift+Tab");
  await next(4);

  await press("Store this fact");
  await press("New session");
  await press(/what do I enjoy\? Send$/, "Shift+Tab");
  await next(5);

  await press("Run");
  await expect(student.store).toContainText("Paris");
  await addCode('store.recall("what do you know about me");');
  await next(6);

  for (const name of [/^Save a checkpoint/, /^Throw/, /^Load it/, /what do I enjoy\? Send$/])
    await press(name);
  await next(7);
  await press(/^Skip to: /);
  await press("Make my picture");
  await student.expectPassed(9);

  await press("More", "Shift+Tab");
  await press("Glossary");
  await expect(student.dialog).toBeVisible();
  await keyboard.press("Escape");
  await expect(student.button("More")).toBeFocused();
  host.close();
});
