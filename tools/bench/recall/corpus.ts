import type { LabelledConversation } from "../../../lib/lesson/evaluation/conversation.js";

export interface Corpus {
  name: string;
  texts: string[];
  queries: string[];
}

/** Numbers from 0 up to 1, the same on every run. */
export function seeded(seed: number): () => number {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const glue = "I the a to and of my it is that for with in was you".split(" ");
const syllables = "ba ce di fo gu ha ji ko lu ma ne pi ro su ta ve wi zo ran tel".split(" ");
const endings = ["", "", "", "s", "ed", "ing"];

/** Sentences of 10 to 30 words: half glue, half from 30,000 made-up roots by Zipf's law. */
export function generatedCorpus(size: number): Corpus {
  const random = seeded(1);
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]!;
  const word = () => {
    const rank = Math.floor(10 * 3000 ** random());
    const root = [...rank.toString(syllables.length)].map(
      (digit) => syllables[parseInt(digit, 20)],
    );
    return `${root.join("")}k${pick(endings)}`;
  };
  const sentence = () =>
    Array.from({ length: 10 + random() * 21 }, () => (random() < 0.5 ? pick(glue) : word()));
  return {
    name: "generated",
    texts: Array.from({ length: size }, () => `${sentence().join(" ")}.`),
    queries: Array.from(
      { length: 200 },
      () => `What is the ${word()} ${word()} of ${word()} ${word()}?`,
    ),
  };
}

/** A labelled set's turns, numbered and repeated up to the size, and some of its questions. */
export function repeatedCorpus(set: LabelledConversation[], size: number): Corpus {
  const turns = set.flatMap(({ turns }) => turns);
  const questions = set.flatMap(({ questions }) => questions);
  const step = Math.ceil(questions.length / 100);
  return {
    name: "labelled set, repeated",
    texts: Array.from({ length: size }, (_, at) =>
      [turns[at % turns.length]!.text, Math.floor(at / turns.length)].join(" "),
    ),
    queries: questions.filter((_, at) => at % step === 0).map(({ text }) => text),
  };
}
