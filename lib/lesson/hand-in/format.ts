import * as v from "valibot";
import { checksum } from "../../transfer/checksum.js";
import { objectOf } from "../../transfer/base/json-text.js";
import { Refusal } from "../../transfer/base/limits.js";
import type { Lab } from "../types.js";

export const FORMAT = "memory-lab/hand-in";
/** A hand-in for one lab is still written as the first release wrote it, so that release reads it. */
export const VERSION = 1;
const SEVERAL_LABS_VERSION = 2;

export const handInLimits = {
  bytes: 16 * 1024 * 1024,
  files: 10_000,
  names: 8,
  labs: 50,
  nameLength: 200,
  writtenLength: 5000,
  steps: 200,
  journals: 50,
  events: 20_000,
};

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const list = <Item extends v.GenericSchema>(item: Item, longest: number) =>
  v.pipe(v.array(item), v.maxLength(longest));

export const cleanName = (name: string) =>
  name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

const name = v.pipe(text(handInLimits.nameLength), v.transform(cleanName), v.nonEmpty());

/** Which of its step's journals shows a goal met, and after how many events. */
const tick = v.object({
  journal: v.number(),
  offset: v.number(),
  /** A memory of that moment has been forgotten or edited since. */
  erased: v.optional(v.boolean()),
  /** The browser had the tick, but not the journal. */
  unrecorded: v.optional(v.boolean()),
});

const statedStep = v.object({
  id: text(200),
  /** By the goal's place. */
  met: list(v.nullable(tick), 200),
  begun: v.boolean(),
  hints: count,
  resets: v.optional(count),
  shown: v.boolean(),
  prediction: v.optional(count),
  predictedLate: v.optional(v.boolean()),
  written: v.optional(text(handInLimits.writtenLength)),
  code: v.optional(v.string()),
  python: v.optional(v.string()),
  /** Each is the lines of a journal, parsed: its header, then its events. */
  journals: list(list(v.unknown(), handInLimits.events + 1), handInLimits.journals),
});

const cover = {
  format: v.literal(FORMAT),
  names: v.pipe(list(name, handInLimits.names), v.nonEmpty()),
  time: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
};

const workOnLab = {
  lab: v.object({ id: text(200), version: count, goals: text(20) }),
  /** It is "practice" if it is absent. */
  mode: v.optional(v.picklist(["practice", "graded"])),
  /** The version of the mock in the page that made the hand-in. It is 1 if it is absent. */
  mockVersion: v.optional(count),
  score: v.object({ passed: count, total: count }),
  answers: list(v.nullable(count), 1000),
  /** Every step that the student was offered, begun or not. */
  steps: list(statedStep, handInLimits.steps),
};

const oneLab = v.object({ ...cover, version: v.literal(VERSION), ...workOnLab });

const severalLabs = v.object({
  ...cover,
  version: v.literal(SEVERAL_LABS_VERSION),
  labs: v.pipe(
    list(v.object(workOnLab), handInLimits.labs),
    v.nonEmpty(),
    v.check((labs) => new Set(labs.map(({ lab }) => lab.id)).size === labs.length),
  ),
});

/** The work on one lab. A file that covers several labs is read as one of these for each. */
export type HandIn = v.InferOutput<typeof oneLab>;
export type HandInFile = HandIn | v.InferOutput<typeof severalLabs>;
export type StatedStep = HandIn["steps"][number];
export type Tick = v.InferOutput<typeof tick>;
export type JournalLines = StatedStep["journals"][number];

const digests = new WeakMap<Lab, string>();

/** Tells apart two lessons that share an id and a version but ask for different things. */
export function goalsDigest(lab: Lab): string {
  if (!digests.has(lab)) digests.set(lab, digestOf(lab));
  return digests.get(lab)!;
}

function digestOf(lab: Lab): string {
  const inOrder = (_key: string, value: unknown) =>
    value === objectOf(value) ? Object.entries(objectOf(value)).sort() : value;
  // An extra step never counts, so hand-ins from before it was added still match.
  const asked = lab.steps
    .filter(({ extra }) => !extra)
    .map(({ id, goals }) => [id, goals.map((goal) => ({ ...goal, todo: "" }))]);
  return checksum(JSON.stringify(asked, inOrder)).toString(36);
}

function validated<Schema extends v.GenericSchema>(schema: Schema, value: unknown) {
  const { format, version } = objectOf(value);
  if (format !== FORMAT) {
    const own = /^memory-lab\/([\w-]{1,40})$/.exec(typeof format === "string" ? format : "")?.[1];
    const what = own ? `a Memory Lab ${own}` : "JSON of some other kind";
    throw new Refusal("unknown-format", `This is ${what}, not a hand-in.`);
  }
  if (typeof version === "number" && version > SEVERAL_LABS_VERSION) {
    throw new Refusal("unknown-format", "This hand-in needs a newer version of Memory Lab.");
  }
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? "";
  if (issue.type === "max_length") {
    throw new Refusal(
      "too-large",
      `"${field}" is longer than the limit of ${String(issue.requirement)}.`,
    );
  }
  const fault = issue.input === undefined ? "is missing" : "has an invalid value";
  throw new Refusal("damaged", `The hand-in is damaged: "${field}" ${fault}.`);
}

/** Parsed JSON as a hand-in for one lab, or a Refusal that names the field at fault. */
export const asHandIn = (value: unknown): HandIn => validated(oneLab, value);

/** The same for a file of any version, with one hand-in for each lab that it covers. */
export function asHandIns(value: unknown): HandIn[] {
  if (objectOf(value).version !== SEVERAL_LABS_VERSION) return [asHandIn(value)];
  const { labs, ...shared } = validated(severalLabs, value);
  return labs.map((work) => ({ ...shared, version: VERSION, ...work }));
}

/** Puts hand-ins for different labs into one file, under the names and the time of the first. */
export function asOneFile(first: HandIn, ...others: HandIn[]): HandInFile {
  if (others.length === 0) return first;
  const { format, names, time } = first;
  const labs = [first, ...others].map(({ lab, mode, mockVersion, score, answers, steps }) => ({
    lab,
    mode,
    mockVersion,
    score,
    answers,
    steps,
  }));
  return { format, version: SEVERAL_LABS_VERSION, names, time, labs };
}

export const modeOf = ({ mode = "practice" }: HandIn) => mode;

/** Escapes quotation marks, no-break spaces and markup, so that a text box cannot change them. */
export function fileText(handIn: HandInFile): string {
  const escaped = (sign: string) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(handIn, null, 1).replace(/[“”„<>&\u00a0]/g, escaped)}\n`;
}

export function fileName({ names }: HandInFile): string {
  const words = names.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${[...["hand-in", ...words].join("-")].slice(0, 60).join("")}.json`;
}
