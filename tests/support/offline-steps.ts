import { expect } from "@playwright/test";

const question = "What is my name and what do I enjoy?";

export const cellOf = (student) => ({
  editor: student.guide.getByRole("textbox", { name: "JavaScript code" }),
  result: student.guide.getByRole("status", { name: "What the code printed" }),
  async run(code = undefined) {
    if (code !== undefined) await this.editor.fill(code);
    await student.button("Run").click();
  },
});

const steps = {
  1: async () => {},
  2: async (student) => {
    await student.say("My name is Ada.");
    await student.say("What is my name?");
  },
  3: (student) => student.setBudget(8),
  4: async (student) => {
    const cell = cellOf(student);
    await cell.run();
    await expect(cell.result).toHaveText("turn 2 here\nturn 3 here");
    await cell.run((await cell.editor.innerText()).replace("6", "7"));
  },
  5: async (student) => {
    await student.remember("The user name is Ada and loves chess.");
    await student.button("New session").click();
    await student.say(question);
    await expect(student.output).toContainText("your name is Ada, and you enjoy chess.");
  },
  6: (student) => student.showMe(),
  7: (student) => student.showMe(),
  9: (student) => student.button("Make my picture").click(),
};

/** Does these steps of the memory lab, and sees each one passed. */
export async function doSteps(student, numbers = [1, 2, 3, 4, 5, 6, 7, 9]) {
  for (const number of numbers) {
    await student.open(number);
    await steps[number](student);
    await student.expectPassed(number);
  }
}
