import { html, nothing } from "lit";
import type { Change, Diagnosis, Finding } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/diagnosis.js";

export async function applyAndAsk(lab: LabController, change: Change): Promise<void> {
  const applied = lab.act((agent) => {
    agent.experiments.apply(change);
    agent.note("did", "why");
  });
  if (!applied) return;
  lab.messages.close();
  await lab.conversation.send(change.question);
}

function causeInWords(lab: LabController, finding: Finding, turn: number): string {
  const t = lab.translator(strings);
  const { cause, atTurn = 0, rank = 0, relevance, threshold = 0, memoryId, path = "" } = finding;
  if (cause === "below-threshold" && relevance === undefined) return t("why.unrelated");
  if (cause === "fell-out" && atTurn === turn) return t("why.neverFitted", { turn: turn + 1 });
  const memories = cause === "superseded" ? lab.agent.longTerm.list({ status: "all" }) : [];
  const successor = memories.find(({ id }) => id === memoryId)?.retired?.by;
  const text = memories.find(({ id }) => id === successor)?.text;
  if (text) return t("why.supersededBy", { text });
  const slots = { turn: turn + 1, at: atTurn + 1, rank, threshold, path };
  return t(`why.${cause}`, { ...slots, relevance: relevance?.toFixed(2) ?? "" });
}

function changeInWords(lab: LabController, change: Change, asked: string): string {
  const t = lab.translator(strings);
  const { plan = {}, ...settings } = change.settings;
  const now: Record<string, unknown> = { ...lab.agent.settings.plan };
  const shares = Object.entries(plan).filter(([name, value]) => value !== now[name]);
  const changes = [...Object.entries(settings), ...shares].map(([name, value]) => {
    if (name === "memoryTool") return t("why.useTool");
    const key = `why.name.${name}`;
    return t("why.set", {
      name: key in strings ? t(key as keyof typeof strings) : name,
      value: JSON.stringify(value),
    });
  });
  if (change.remember) changes.unshift(t("why.remember", { text: change.remember }));
  if (change.question !== asked) changes.push(t("why.reword", { question: change.question }));
  return t("why.change", { changes: changes.join("; ") });
}

/** One cause, with its fix if the core found one. */
export function findingOf(
  lab: LabController,
  finding: Finding,
  { turn = 0 }: Diagnosis,
  asked: string,
) {
  const t = lab.translator(strings);
  const { cause, change } = finding;
  const title = t(cause === "fell-out" || cause === "summary-lost" ? "why.window" : "why.store");
  const fix = () => {
    if (!change) return html`<p class="soft">${t("why.noChange")}</p>`;
    // In a step that hides the store, the student could neither see the new fact nor delete it.
    if (change.remember && !lab.shows("store") && !lab.shows("long-term")) return nothing;
    return html`<p class="own">${changeInWords(lab, change, asked)}</p>
      <div>
        <button class="primary" @click=${() => applyAndAsk(lab, change)}>${t("why.apply")}</button>
      </div>`;
  };
  return html`<div class="card stack tight" role="group" aria-label=${title}>
    <h3 class="label">${title}</h3>
    <p class="own">${causeInWords(lab, finding, turn)}</p>
    ${fix()}
  </div>`;
}
