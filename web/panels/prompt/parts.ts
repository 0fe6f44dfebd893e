import { html, nothing } from "lit";
import type { PromptPart, Turn, TurnRun, UsedSpan } from "../../../wasm/api/types.js";
import { paragraphOf, textOf } from "../chat/turn.js";
import type { LabController } from "../../controller/controller.js";
import type { Shown } from "../../controller/prompt-view.js";
import { excerpt, longestShown } from "../../kit/excerpt.js";
import { highlighted } from "../../kit/highlighted.js";
import { pieceOf, turnsPiece } from "../../kit/pointing.js";
import chatStrings from "../../kit/strings/chat.js";
import strings from "../../kit/strings/prompt.js";
import { scoreExplanationOf } from "./recall.js";

interface Row {
  look: string;
  /** What it stands for when it is pointed at. */
  piece: string;
  name: string;
  tokens: number;
  text: string;
  spans?: UsedSpan[];
  more?: unknown;
}

function rowOf(lab: LabController, { look, piece, name, tokens, text, spans, more }: Row) {
  return html`<li class="part ${look}" data-piece=${piece}>
    <p class="about">
      <span>${name}</span>
      <span>${lab.translator(strings)("prompt.tokens", { count: tokens })}</span>
    </p>
    ${paragraphOf(highlighted(excerpt(text, longestShown), spans))} ${more ?? nothing}
  </li>`;
}

export function nameOf(lab: LabController, part: PromptPart): string {
  const role = lab.translator(chatStrings)(`role.${part.role}`);
  return lab.translator(strings)(`part.${part.kind}`, { role });
}

/** One part of a prompt. If it has a reply, the words that the mock answered from are marked. */
export function partOf(lab: LabController, { kind, trace }: Shown, part: PromptPart) {
  if (part.kind === "message" && part.text === "") {
    return html`<li class="part message soft" data-piece="message">
      ${lab.translator(strings)("prompt.noMessage")}
    </li>`;
  }
  const isAnswered = kind !== "next";
  const hit = trace.recall.hits.find(({ id }) => id === part.memoryId);
  return rowOf(lab, {
    ...part,
    look: part.kind,
    piece: pieceOf(part, isAnswered ? trace.loaded.turns : undefined),
    name: nameOf(lab, part),
    spans: isAnswered ? trace.used.filter((span) => trace.parts[span.part] === part) : [],
    more: hit && scoreExplanationOf(lab, hit),
  });
}

/** A turn of the history that is not in the prompt, with the reason. */
export function unsentTurnOf(lab: LabController, turn: Turn, place: number, run: TurnRun) {
  const reason = run.fate === "summarised" ? run.fate : run.reason;
  const words = [lab.translator(chatStrings)(`role.${turn.role}`)];
  if (reason !== "fits" && reason !== "system")
    words.push(lab.translator(strings)(`reason.${reason}`));
  return rowOf(lab, {
    look: "dropped",
    piece: turnsPiece(place),
    name: words.join(" · "),
    tokens: turn.tokens,
    text: textOf(turn),
  });
}
