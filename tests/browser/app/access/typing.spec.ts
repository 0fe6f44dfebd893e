import { expect, test } from "../../../support/lab-test.js";
import { doSteps } from "../../../support/nine-steps.js";

test("the Enter that ends a composition does not send the message", async ({ student, page }) => {
  await student.open(2);
  const box = student.chat.getByRole("textbox", { name: "Message" });
  await box.pressSequentially("My name is ");
  const devtools = await page.context().newCDPSession(page);
  for (const text of ["は", "はな"]) {
    await devtools.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await devtools.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await devtools.send("Input.insertText", { text: "花" });
  await expect(box).toHaveValue("My name is 花");
  await expect(student.turns).toHaveCount(0);

  await box.press("Enter");
  await expect(student.turns.last()).toContainText("Sure: your name is 花.");
});

test("right-to-left text is laid out right to left in the chat, the prompt and the store", async ({
  student,
}) => {
  const text = "مرحبا، أنا ليلى";
  await student.open("Free play");
  await student.remember(text);
  await student.say(text);
  for (const panel of [student.chat, student.prompt, student.store]) {
    await expect(panel.getByText(text, { exact: true }).first()).toHaveCSS("direction", "rtl");
  }
});

test("replies, evictions and passed checks are announced", async ({ student }) => {
  const spoken = student.root.getByRole("log", { name: "Announcements" });
  await doSteps(student, [2]);
  await expect(spoken).toContainText("Reply: Sure: your name is Sam.");
  await expect(spoken).toContainText("Step passed");
  await doSteps(student, [3]);
  await expect(spoken).toContainText("3 turns fell out of the window");
});
