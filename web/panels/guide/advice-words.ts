import { type Learner, personalise } from "../../../lib/lesson/learner.js";
import type { Shortfall } from "../../../lib/lesson/shortfall.js";
import type { Goal, Step } from "../../../lib/lesson/types.js";
import methods from "../../kit/strings/methods.js";
import missing from "../../kit/strings/missing.js";
import policies from "../../kit/strings/policies.js";
import strategies from "../../kit/strings/strategies.js";
import { type Slots, translator } from "../../kit/translate.js";

/** A setting and its values are named as their control names them. */
const table: Record<string, string> = { ...missing, ...methods, ...policies, ...strategies };

const controlOf: Record<string, string> = { method: "methods", userId: "user" };

const longestQuotation = 80;

/** After these faults, fixing the cause is not enough: the goal needs a new message. */
const needsNewMessage = new Set<Shortfall["reason"]>([
  "notAsked",
  "noWords",
  "noCue",
  "unrecalled",
  "noSharedWord",
  "factUnmatched",
  "outranked",
  "justStored",
  "leftOut",
  "promptHolds",
  "notTogether",
  "replyHolds",
  "tokens",
]);

function shortened(text: string): string {
  const characters = [...text.slice(0, 2 * longestQuotation + 1)];
  const start = characters.slice(0, longestQuotation).join("");
  return characters.length > longestQuotation ? `${start}…` : start;
}

/** Whether the student can change the read policy in this step. */
const showsReading = ({ controls, body }: Step) =>
  ["settings", "long-term"].every((control) => controls.includes(control)) ||
  body.some((block) => block.kind === "widget" && block.name === "reading");

/** The fact and the question of the step's solution, with the student's own name and hobby. */
function workingWords({ solution }: Step, learner: Learner) {
  const fact = solution.find((action) => "remember" in action)?.remember;
  const question = solution.findLast((action) => "say" in action)?.say;
  if (fact && question)
    return { fact: personalise(fact, learner), question: personalise(question, learner) };
}

/** The sentences for what is missing. They are empty if the goal's own line says it all. */
export function adviceInWords(
  shortfall: Shortfall | undefined,
  goal: Goal,
  step: Step,
  replacements: Record<string, string>,
): string {
  if (!shortfall || shortfall.reason === "untried") return "";
  const { reason, slots = {}, filter = {}, learner } = shortfall;
  const t = translator(table, replacements);
  const first = (keys: string[], given?: Slots) =>
    keys.filter((key) => key in table).map((key) => t(key, given))[0];

  const control = controlOf[slots.name ?? ""] ?? slots.name;
  const wordFor = (slot: string, value: string): string | undefined => {
    if (slot === "attribute" || slot === "from") return first([`missing.word.${value}`]);
    if (slot === "name") {
      return first([`missing.label.${value}`, `${control}.label`, `strategy.${value}`]);
    }
    if (value === "") return t("missing.word.empty");
    if (slot === "actual" || slot === "wanted") {
      return slots.name === "userId" ? `“${shortened(value)}”` : first([`${control}.${value}`]);
    }
  };
  const worded = Object.entries(slots).map(([slot, value]) => [
    slot,
    typeof value === "number" ? value : (wordFor(slot, value) ?? shortened(value)),
  ]);
  const words = Object.fromEntries(worded) as Slots;
  const traits = Object.entries(filter).flatMap(
    ([name, value]) =>
      first([`missing.trait.${name}.${value}`, `missing.trait.${name}`], { value: `${value}` }) ??
      [],
  );
  const last = traits.pop();
  const allTraits =
    last && traits.length > 0 ? t("missing.traitList", { others: traits.join(", "), last }) : last;
  const working = learner && workingWords(step, learner);
  const variant = working ? "cause" : (slots.widget ?? (showsReading(step) ? "" : "fixedReading"));
  const needsSeveralSaid =
    reason === "fewMemories" &&
    filter.kind === "fact" &&
    Number(slots.count) > 1 &&
    step.solution.some((action) => "say" in action);
  const sentences = [
    first([`missing.${reason}.${variant}`, `missing.${reason}`], words),
    working && t("missing.workingWords", working),
    first([`missing.answer.${slots.miss}`], words),
    allTraits && t("missing.traits", { traits: allTraits }),
    needsSeveralSaid && t("missing.oneAtATime"),
    first([`missing.wording.${slots.attribute}`].filter(() => /^not(Stored|Heard)$/.test(reason))),
    needsNewMessage.has(reason) && t(goal.reply?.emptyWindow ? "missing.afresh" : "missing.again"),
  ];
  return sentences.filter(Boolean).join(" ");
}
