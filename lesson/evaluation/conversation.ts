import * as v from "valibot";

const label = v.pipe(
  v.union([v.string(), v.number()], "must be text or a number"),
  v.transform(String),
);
const text = v.string("must be text");
const listOf = <Item extends v.GenericSchema>(item: Item) => v.array(item, "must be a list");
const objectOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, (issue) => (issue.input === undefined ? "is missing" : "must be an object"));

const schema = objectOf({
  turns: listOf(
    objectOf({
      id: label,
      text,
      session: v.nullish(label),
      time: v.nullish(text),
      speaker: v.nullish(text),
    }),
  ),
  questions: listOf(objectOf({ text, evidence: listOf(label), category: v.nullish(label) })),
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
