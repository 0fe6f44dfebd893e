import { html, nothing } from "lit";
import type { PromptPart, Trace, Turn, TurnRun, UsedSpan } from "../../../wasm/api/types.js";
import { lengthOf, textOf } from "../chat/turn.js";
import type { LabController } from "../../controller/controller.js";
import chatStrings from "../../kit/strings/chat.js";
import strings from "../../kit/strings/prompt.js";
import { scoreExplanationOf } from "./recall.js";

function highlighted(text: string, spans: UsedSpan[]): unknown[] {
  const pieces: unknown[] = [];
  let done = 0;
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    pieces.push(text.slice(done, from), html`<mark>${text.slice(from, end)}</mark>`);
    done = end;
  }
  return [...pieces, text.slice(done)];
}

function piece(
  lab: LabController,
  kind: string,
  name: string,
  tokens: number,
  text: string,
  spans: UsedSpan[] = [],
  more?: unknown,
) {
  return html`<li class="part ${kind}">
    <p class="about">
      <span>${name}</span>
      <span>${lab.translator(strings)("prompt.tokens", { count: tokens })}</span>
    </p>
    <p class="own ${lengthOf(text)}" dir="auto">${highlighted(text, spans)}</p>
    ${more ?? nothing}
  </li>`;
}

export function nameOf(lab: LabController, part: PromptPart): string {
  const role = lab.translator(chatStrings)(`role.${part.role}`);
  return lab.translator(strings)(`part.${part.kind}`, { role });
}

/** One part of a prompt. With `marked`, the words that the mock answered from are highlighted. */
export function partOf(lab: LabController, trace: Trace, part: PromptPart, marked: boolean) {
  const spans = marked ? trace.used.filter((span) => trace.parts[span.part] === part) : [];
  const hit = trace.recall.hits.find(({ id }) => id === part.memoryId);
  if (part.kind === "message" && part.text === "") {
    return html`<li class="part message soft">${lab.translator(strings)("prompt.noMessage")}</li>`;
  }
  return piece(
    lab,
    part.kind,
    nameOf(lab, part),
    part.tokens,
    part.text,
    spans,
    hit && scoreExplanationOf(lab, hit),
  );
}

/** A turn of the history that is not, or not yet, in the prompt. */
export function historyTurnOf(lab: LabController, turn: Turn, run?: TurnRun) {
  const role = lab.translator(chatStrings)(`role.${turn.role}`);
  if (!run || run.reason === "fits" || run.reason === "system")
    return piece(lab, "", role, turn.tokens, textOf(turn));
  const name = `${role} · ${lab.translator(strings)(run.fate === "summarised" ? "reason.summarised" : `reason.${run.reason}`)}`;
  return piece(lab, "dropped", name, turn.tokens, textOf(turn));
}
