import { cellOf } from "../../../support/cell.js";
import { expect, test } from "../../../support/lab-test.js";

test("a double click on Run runs the code, and Stop says that it stopped", async ({ student }) => {
  await student.open(4);
  const cell = cellOf(student);
  await student.button("Run").dblclick();
  await expect(cell.result).toContainText("turn 3 here");
  await cell.run("await new Promise(() => {});");
  await student.button("Stop").click();
  await expect(cell.result).toContainText("You stopped the code");
});

test("a loop that fills the memory is named as the cause", async ({ student }) => {
  await student.open(4);
  const cell = cellOf(student);
  await cell.run('const memory = new ShortTermMemory();\nfor (;;) memory.add("user", "a");');
  await expect(cell.result).toContainText("Look for a loop that never ends.");
  await expect(cell.result).not.toContainText("new session");
});
