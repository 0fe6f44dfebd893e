import { expect, strictPolicy, test } from "../../../support/course-test.js";
import { cellOf } from "../../../support/cell.js";
import { Student } from "../../../support/student.js";

test("a draft runs from the keyboard, survives a reload, and can be put back", async ({
  student,
  page,
}) => {
  await student.open(4);
  const cell = cellOf(student);
  await cell.editor.fill('print("<b>mine</b>");\noops();');
  await cell.editor.press("Control+Enter");
  await expect(cell.result).toContainText("<b>mine</b>");
  await expect(cell.result).toContainText("Line 2: ReferenceError: oops is not defined");

  await page.reload();
  await expect(cell.editor).toContainText("oops();");
  await student.button("Restore the code").click();
  await expect(cell.editor).toContainText("new ShortTermMemory");
  await student.button("Undo").click();
  await expect(cell.editor).toContainText("oops();");
});

test("Tab leaves the editor in both directions", async ({ student, page }) => {
  await student.open(4);
  const { editor } = cellOf(student);
  await editor.press("Tab");
  await expect(student.button("Run")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(editor).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(editor).not.toBeFocused();
});

test("Stop ends a run and leaves no frame behind", async ({ student, page }) => {
  await student.open(4);
  const cell = cellOf(student);
  await cell.run("while (true) {}");
  await student.button("Stop").click();
  await expect(student.button("Run")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

for (const [directive, policy] of [
  ["worker-src blob:", strictPolicy.replace("worker-src blob:;", "")],
  ["frame-src 'self'", `${strictPolicy}; frame-src 'none'`],
]) {
  test(`a policy without ${directive} is named`, async ({ page, serve }) => {
    await page.goto(`${await serve({ headers: { "Content-Security-Policy": policy } })}?steps=4`);
    const cell = cellOf(new Student(page));
    await cell.run();
    await expect(cell.result).toContainText(`needs ${directive}`, { timeout: 60_000 });
  });
}

test("the solution's place is given back to the student's own code", async ({ student }) => {
  await student.open(6);
  const cell = cellOf(student);
  await cell.editor.fill("print('mine');");
  await student.showMe();
  await student.expectPassed(6);
  await expect(cell.editor).not.toContainText("mine");
  await student.button("Undo").click();
  await expect(cell.editor).toContainText("mine");
});

test("a fact stored while a cell runs is kept", async ({ student, page }) => {
  await student.open(6);
  const cell = cellOf(student);
  await cell.editor.fill("agent.longTerm.remember('From the cell.');");
  // Stored as the run's frame appears, which is after its snapshot and before its result.
  await page.locator("memory-lab-app").evaluate(({ lab }) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("iframe")) return;
      observer.disconnect();
      lab.act((agent) => agent.longTerm.remember("From the page."));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  await student.button("Run").click();
  await expect(student.store).toContainText("From the cell.");
  await expect(student.store).toContainText("From the page.");
});
