import firstLab from "virtual:first-lab";
import whole from "virtual:lab/memory";
import { expect, test } from "vitest";
import { addLaterText } from "../../../../lib/lesson/later-text.js";

test("the first load holds step 1 and every goal, and the same steps gain their text later", () => {
  const lab = structuredClone(firstLab);
  const second = lab.steps[1];
  expect(lab.steps[0]).toEqual(whole.steps[0]);
  expect(lab.steps.map(({ goals }) => goals)).toEqual(whole.steps.map(({ goals }) => goals));
  expect(second.body).not.toEqual(whole.steps[1].body);
  const linked = [...lab.steps[0].body, ...lab.steps[0].afterwards].flatMap(({ html = "" }) =>
    Array.from(html.matchAll(/data-term="(\d+)"/g), ([, place]) => Number(place)),
  );
  expect(lab.glossary.filter(({ html }) => html)).toEqual(
    whole.glossary.filter((_, place) => linked.includes(place)),
  );
  expect(Object.keys(lab.help)).toEqual(["engine", "storage"]);

  addLaterText(lab, whole);
  expect(lab).toEqual(whole);
  expect(lab.steps[1]).toBe(second);
});
