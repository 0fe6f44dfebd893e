import { html, nothing } from "lit";
import { classMap } from "lit/directives/class-map.js";
import type { Turn } from "../../wasm/api/types.js";
import type { LabController } from "../shell/controller.js";
import { drawnAt } from "../shell/plugins.js";
import strings from "../strings/chat.js";

/** Replies are numbered as the lab's lines number them: a message and its reply share a number. */
export const replyNumber = (turn: number): number => Math.ceil(turn / 2);

/** A turn that only calls a tool has no text of its own. */
export function textOf({ content, toolCalls = [] }: Turn): string {
  return [content, ...toolCalls.map((call) => `${call.name}(${call.arguments})`)]
    .filter(Boolean)
    .join("\n");
}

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
        ? html`<button class="quiet" @click=${() => lab.conversation.branchBefore(place)}>
            ${t("chat.branch")}
          </button>`
        : nothing
    }
    ${picked ? drawnAt("turn", lab, place) : nothing}`;
}

/** One bubble of the chat, greyed out if the prompt on show left it out. */
export function turnOf(lab: LabController, turn: Turn, place: number) {
  const t = lab.translator(strings);
  const run = lab.view.shown.trace.history.find(({ from, to }) => from <= place && place < to);
  const dropped = run !== undefined && run.fate !== "kept";
  const spoken = turn.role === "user" || turn.role === "assistant";
  return html`<li
    class=${classMap({ user: turn.role === "user", dropped, picked: lab.view.reply === place })}
  >
    <span class=${spoken ? "unseen" : "label"}>${t(`role.${turn.role}`)}:</span>
    <p class="bubble own" dir="auto">${textOf(turn)}</p>
    <div class="under row">
      ${dropped ? html`<span>${t(run.fate === "summarised" ? "chat.summarised" : "chat.dropped")}</span>` : nothing}
      ${turn.role === "assistant" ? actions(lab, place) : nothing}
    </div>
  </li>`;
}
