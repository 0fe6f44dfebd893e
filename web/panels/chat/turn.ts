import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { guard } from "lit/directives/guard.js";
import type { Turn, TurnRun } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { drawnAt } from "../../controller/plugins.js";
import { excerpt, longestShown } from "../../kit/excerpt.js";
import { turnsPiece } from "../../kit/pointing.js";
import strings from "../../kit/strings/chat.js";
import { branchBefore } from "./branch-before.js";

/** A message and its reply share a number, as they do in the lines that the lab prints. */
export const replyNumber = (turn: number): number => Math.ceil(turn / 2);

/** A turn that only calls a tool has no text of its own. */
export function textOf({ content, toolCalls = [] }: Turn): string {
  return [content, ...toolCalls.map((call) => `${call.name}(${call.arguments})`)]
    .filter(Boolean)
    .join("\n");
}

export const paragraphOf = (text: unknown, look = "") =>
  html`<p class="${look} own" dir="auto">${text}</p>`;

export const bubbleOf = (text: string) => paragraphOf(excerpt(text, longestShown), "bubble");

function actions(lab: LabController, place: number) {
  const t = lab.translator(strings);
  const picked = lab.view.reply === place;
  const canBranch =
    picked && lab.shows("checkpoints") && lab.agent.journal.offsetBefore(place) !== undefined;
  return html`<button
      class="quiet"
      aria-label=${t("chat.showPromptOf", { number: replyNumber(place) })}
      aria-pressed=${picked}
      @click=${() => lab.view.show(place)}
    >
      ${t("chat.showPrompt")}
    </button>
    ${
      canBranch
        ? html`<button class="quiet" @click=${() => branchBefore(lab, place)}>
            ${t("chat.branch")}
          </button>`
        : nothing
    }
    ${picked ? drawnAt("turn", lab, place) : nothing}`;
}

function bubble(lab: LabController, turn: Turn, place: number, fate: TurnRun["fate"]) {
  const t = lab.translator(strings);
  const dropped = fate !== "kept";
  const spoken = turn.role === "user" || turn.role === "assistant";
  return html`<li
    class=${classMap({ user: turn.role === "user", dropped, picked: lab.view.reply === place })}
    data-piece=${turnsPiece(place)}
  >
    <span class=${spoken ? "unseen" : "label"}>${t(`role.${turn.role}`)}:</span>
    ${bubbleOf(textOf(turn))}
    <div class="under row">
      ${dropped ? html`<span>${t(fate === "summarised" ? "chat.summarised" : "chat.dropped")}</span>` : nothing}
      ${turn.role === "assistant" ? actions(lab, place) : nothing}
    </div>
  </li>`;
}

/**
 * Draws one chat bubble. It is grey if `history`, from the prompt being shown, left the turn out.
 */
export function turnOf(lab: LabController, turn: Turn, place: number, history: TurnRun[]) {
  const fate = history.find(({ from, to }) => from <= place && place < to)?.fate ?? "kept";
  // Plugins draw under the picked turn, and what they depend on is not known here.
  const always = lab.view.reply === place && {};
  return guard([turn.role, textOf(turn), fate, always], () => bubble(lab, turn, place, fate));
}
