/** The open step's code cell. */
export const cellOf = (student) => ({
  editor: student.guide.getByRole("textbox", { name: "JavaScript code" }),
  result: student.guide.getByRole("status", { name: "What the code printed" }),
  async run(code = undefined) {
    if (code !== undefined) await this.editor.fill(code);
    await student.button("Run").click();
  },
});
