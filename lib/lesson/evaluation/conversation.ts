import * as v from "valibot";

function withLowerCaseKeys(data: unknown): unknown {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]));
}

const label = v.pipe(
  v.union([v.string(), v.number()], "must be text or a number"),
  v.transform(String),
);
const text = v.string("must be text");
const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, "must be a list");
const objectOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.unknown(),
    v.transform(withLowerCaseKeys),
    v.looseObject(entries, (issue) =>
      issue.input === undefined ? "is missing" : "must be an object",
    ),
  );

const turnFields = {
  id: label,
  text,
  session: v.nullish(label),
  time: v.nullish(text),
  speaker: v.nullish(text),
};
const questionFields = {
  text: v.pipe(
    text,
    v.check((asked) => asked.trim() !== "", "must not be blank"),
  ),
  evidence: listOf(label),
  category: v.nullish(label),
};
const schema = objectOf({
  turns: listOf(objectOf(turnFields)),
  questions: listOf(objectOf(questionFields)),
});

/** Turns, and questions that each name the turns that answer them, as LoCoMo has them. */
export type LabelledConversation = v.InferOutput<typeof schema>;

/** Throws an error that names the field at fault. */
export function readConversation(data: unknown): LabelledConversation {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? "The file"} ${issues[0].message}.`);

  const ids = new Set<string>();
  for (const [place, { id }] of output.turns.entries()) {
    if (ids.has(id)) throw new Error(`turns.${place}.id is used twice.`);
    ids.add(id);
  }
  for (const [place, { evidence }] of output.questions.entries()) {
    if (!evidence.some((id) => ids.has(id))) {
      throw new Error(`questions.${place}.evidence names none of the turns.`);
    }
  }
  return output;
}

/** Lists problems that are not errors but would lower the scores. */
export function warningsAbout({ turns, questions }: LabelledConversation): string[] {
  const ids = new Set(turns.map(({ id }) => id));
  const strays = questions.flatMap(({ evidence }) => evidence.filter((id) => !ids.has(id)));
  const unread = [
    ...turns.flatMap(Object.keys).filter((key) => !(key in turnFields)),
    ...questions.flatMap(Object.keys).filter((key) => !(key in questionFields)),
  ];
  const naming = (names: string[], doubt: string) =>
    names.length > 0 ? [`${doubt}: ${JSON.stringify([...new Set(names)].slice(0, 10))}.`] : [];
  return [
    ...naming(strays, "Evidence that names no turn counts as missed"),
    ...naming(unread, "These fields are not read"),
  ];
}
