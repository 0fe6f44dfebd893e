import { expect, test } from "vitest";
import { candidatesIn } from "../../../tools/recall-weights/candidates.js";
import { fromRealtalk } from "../../../tools/recall-weights/realtalk.js";
import { fitWeights, recallAt } from "../../../tools/recall-weights/softmax-regression.js";
import { loadCore } from "../../../wasm/api/index.js";

const message = (dia_id, clean_text) => ({
  dia_id,
  clean_text,
  speaker: "Ida",
  date_time: "03.04.2027, 09:30:00",
});

const chat = {
  session_1: [message("D1:1", "My kayak is orange"), message("D1:2", "So bright")],
  session_1_date_time: "03.04.2027, 09:30:00",
  qa: [
    { question: "What colour is the kayak?", evidence: ["D1:1", "D9:9"], category: 1 },
    { question: "Where is it?", evidence: ["D9:9"], category: 1 },
  ],
};

test("a REALTALK chat keeps its times, and only the evidence that names a message", () => {
  const { turns, questions } = fromRealtalk(chat);
  expect(turns.map(({ time }) => time)).toEqual(["2027-04-03T09:30:00Z", "2027-04-03T09:30:00Z"]);
  expect(questions.map(({ evidence }) => evidence)).toEqual([["D1:1"]]);
});

test("the core gives each candidate's features, and a fit to them finds the evidence", async () => {
  const examples = await candidatesIn(await loadCore(), fromRealtalk(chat), "keyword");
  expect(examples[0].map(({ share }) => share)).toEqual([1, 0]);
  const start = examples[0][0].features.map(() => 0);
  expect(recallAt(1, examples[0].toReversed(), start)).toBe(0);
  expect(recallAt(1, examples[0].toReversed(), fitWeights(examples, start))).toBe(1);
});

test("a fit finds the log-odds from any start, and gives a harmful feature no weight", () => {
  const example = (evidence) => [
    { features: [1, 0], share: Number(evidence === 0) },
    { features: [0, 0], share: Number(evidence === 1) },
    { features: [0, 1], share: 0 },
  ];
  const examples = Array.from({ length: 2000 }, (_, at) => example(Number(at % 4 === 0)));
  for (const start of [0, 5]) {
    expect(fitWeights(examples, [start, start])).toEqual([expect.closeTo(Math.log(6), 1), 0]);
  }
});
