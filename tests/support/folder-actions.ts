import { expect } from "@playwright/test";

export const folderOf = (student) => student.root.getByRole("region", { name: "Memory folder" });

export const filesOf = (student) =>
  folderOf(student).getByRole("list", { name: "/memories" }).getByRole("listitem");

export const callsOf = (student) =>
  student.root.getByRole("region", { name: "Tool calls" }).getByRole("listitem");

/** Opens free play and its folder, and gives the model the tool. */
export async function playWithTool(student) {
  await student.go("Free play");
  await student.prompt.getByText("Memory as files").click();
  await folderOf(student).getByLabel("Give the model the memory tool").check();
}

export async function expectReadThroughTool(student) {
  await student.button("New session").click();
  await student.say("What is my name?");
  await expect(student.turns).toHaveCount(2);
  await expect(student.turns.last()).toContainText("Zoë");
  await expect(callsOf(student).last()).toContainText("view /memories/user/name.md");
}
