import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/guide.js";
import { questionOf } from "./question.js";

export default function selfCheck(lab: LabController) {
  const { questions } = lab.lesson;
  const { record } = lab.work;
  const answer = (asked: number, choice: number) => {
    const answers = questions.map((_, index) =>
      index === asked ? choice : (record.answers[index] ?? null),
    );
    lab.act(() => (record.answers = answers));
  };
  return html`<p>${lab.translator(strings)("guide.selfCheck")}</p>
    ${questions.map((question, index) =>
      questionOf(lab, question, {
        name: `question-${index}`,
        chosen: record.answers[index] ?? undefined,
        revealed: true,
        choose: (choice) => answer(index, choice),
      }),
    )}`;
}
