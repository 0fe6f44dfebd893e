import { expect, test } from "../../../support/lab-test.js";

async function writeEverything(student) {
  await student.go("Free play");
  await student.guide.getByText("What to write").click();
  await student.guide.getByRole("combobox", { name: "Write policy" }).selectOption("all");
}

test("forgetting shows the stored reply that goes too, and names the copies that remain", async ({
  student,
}) => {
  await writeEverything(student);
  await student.remember("My diagnosis is lupus.");
  await student.say("What is my diagnosis?");
  await student.store.getByRole("textbox", { name: "Question to recall by" }).fill("lupus");
  await student.button("Recall").click();
  await student.chat.getByRole("textbox", { name: "Message" }).fill("Is lupus rare?");
  await student.button("Memory browser").click();
  await student.button("Forget: My diagnosis is lupus.").click();
  await expect(student.dialog).toContainText(/so it goes too:\s*“[^”]*lupus/);
  await student.button("Forget for good").click();

  await expect(student.dialog.getByRole("list", { name: "Memories" })).not.toContainText("lupus");
  for (const place of [
    "the present conversation",
    "your recall questions",
    "your unsent message",
  ]) {
    await expect(student.dialog).toContainText(place);
  }
});

test("an edit names where the old words remain", async ({ student, page }) => {
  await writeEverything(student);
  await student.remember("My locker code is 4417.");
  await student.say("What is my locker code?");
  await student.button("Edit: My locker code is 4417.").click();
  await student.store.getByRole("textbox", { name: "Text of the fact" }).fill("My code is 9021.");
  await student.button("Save").click();
  await expect(
    page.getByText("The old words are still in: the present conversation; a stored reply.").first(),
  ).toBeVisible();
});

test("a number is not found in the times and counts of saved work", async ({ student }) => {
  await student.go("Free play");
  await student.remember("My lucky number is 120.");
  await student.button("Memory browser").click();
  await student.button("Forget: My lucky number is 120.").click();
  await student.button("Forget for good").click();
  await expect(student.dialog).toContainText("The words were not found");
});

test("clearing the importance of a memory takes its rating away", async ({ student }) => {
  await student.go("Free play");
  await student.button("Memory browser").click();
  const items = student.dialog.getByRole("list", { name: "Memories" }).getByRole("listitem");
  await student.dialog.getByText("Add a memory").click();
  await student.dialog.getByLabel("New memory").fill("Buy stamps");
  await student.dialog.getByLabel("Importance").fill("7");
  await student.button("Add").click();
  await items.getByRole("button", { name: "Edit: Buy stamps" }).click();
  await items.getByLabel("Importance").fill("");
  await student.button("Save").click();
  await expect(items.first()).toContainText("Buy stamps");
  await expect(items.first()).not.toContainText("Importance");
});
