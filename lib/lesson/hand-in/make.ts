import type { Evidence, PackedWork, StepRecord } from "../record.js";
import { isPassed, isScored, score } from "../score.js";
import type { Lab, Step } from "../types.js";
import { cleanName, FORMAT, goalsDigest, VERSION } from "./format.js";
import type { HandIn, JournalLines, StatedStep, Tick } from "./format.js";
import { countErased } from "./lines.js";

/** An unfinished step's journal that is longer than this is an imported chat, not an attempt. */
const longestAttempt = 100_000;

const unrecorded: Tick = { journal: -1, offset: 0, unrecorded: true };

/** A passed step is handed in only as far as its last goal: what came after is the student's own. */
function actionsOf(step: Step, progress: StepRecord, texts: Record<string, string>) {
  const linesOf = (journal: string) => texts[journal]?.split("\n").filter(Boolean) ?? [];
  const recorded = progress.met.filter(
    (tick): tick is Evidence => tick !== null && tick.offset < linesOf(tick.journal).length,
  );
  const wanted = new Map<string, number>();
  for (const { journal, offset } of recorded) {
    wanted.set(journal, Math.max(offset, wanted.get(journal) ?? 0));
  }
  const attempt = texts[progress.journal];
  if (!isPassed(step, progress) && attempt && attempt.length <= longestAttempt) {
    wanted.set(progress.journal, Infinity);
  }
  const journals = [...wanted].map(([id, events]): JournalLines =>
    linesOf(id)
      .slice(0, events + 1)
      .map((line): unknown => JSON.parse(line)),
  );
  const tickOf = (evidence: Evidence): Tick => {
    if (!recorded.includes(evidence)) return unrecorded;
    const { offset } = evidence;
    const journal = [...wanted.keys()].indexOf(evidence.journal);
    const erased = countErased(journals[journal]?.slice(0, offset + 1) ?? []) > 0;
    return { journal, offset, ...(erased && { erased }) };
  };
  return { met: progress.met.map((evidence) => evidence && tickOf(evidence)), journals };
}

function statedStep(step: Step, { record, journals }: PackedWork): StatedStep {
  const progress = record.steps[step.id];
  const noActions = { met: [], journals: [] };
  if (!progress) return { id: step.id, begun: false, hints: 0, shown: false, ...noActions };
  const { hints, shown, prediction, written } = progress;
  return {
    id: step.id,
    begun: true,
    hints,
    shown,
    prediction,
    written,
    ...(isScored(step)
      ? { code: progress.code, ...actionsOf(step, progress, journals) }
      : noActions),
  };
}

/** The hand-in for this work. It holds no conversation from a step that does not count. */
export function makeHandIn(lab: Lab, offered: Step[], work: PackedWork, names: string[]): HandIn {
  const steps = lab.steps.filter(({ id }) => offered.some((step) => step.id === id));
  return {
    format: FORMAT,
    version: VERSION,
    names: names.map(cleanName).filter(Boolean),
    time: new Date().toISOString(),
    lab: { id: lab.id, version: lab.version, goals: goalsDigest(lab) },
    score: score(steps, work.record),
    answers: work.record.answers,
    steps: steps.map((step) => statedStep(step, work)),
  };
}
