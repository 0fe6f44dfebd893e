import { html, nothing } from "lit";
import { memoize } from "../../../lib/lesson/memoize.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { excerpt, longestShown } from "../../kit/excerpt.js";
import { dayOf } from "./local-day.js";
import strings from "../../kit/strings/memories.js";

const storedIds = memoize(
  ({ longTerm }) => new Set(longTerm.list({ status: "all" }).map(({ id }) => id)),
);

function particulars(lab: LabController, memory: Memory): string[] {
  const t = lab.translator(strings);
  const { tags = [], derivedFrom = [] } = memory;
  const named = ["userId", "agentId", "sessionId", "speaker", "source"] as const;
  return [
    ...([...named, "task", "outcome", "importance"] as const).flatMap((name) =>
      memory[name] === undefined ? [] : `${t(`field.${name}`)}: ${memory[name]}`,
    ),
    ...(tags.length > 0 ? [`${t("field.tags")}: ${tags.join(", ")}`] : []),
    ...(derivedFrom.length > 0 ? [t("card.derived", { ids: derivedFrom.join(", ") })] : []),
    ...(memory.expires ? [t("card.expires", { day: dayOf(memory.expires) })] : []),
  ];
}

/** All that the store knows of one memory. */
export function describe(lab: LabController, memory: Memory) {
  const t = lab.translator(strings);
  const { id, kind, time, text, trusted, retired, subject, attribute, value, negated } = memory;
  const reading = `${subject} → ${attribute} → ${negated ? t("card.not") : ""}${value}`;
  const byForgotten = retired?.by !== undefined && !storedIds(lab.agent).has(retired.by);
  const ending =
    retired &&
    t(byForgotten ? "card.supersededByForgotten" : `card.${retired.reason}`, {
      day: dayOf(retired.time),
      id: retired.by ?? "",
    });
  return html`<p class="about">
      <span>${t(`kind.${kind}`)}${trusted === false ? ` · ${t("card.untrusted")}` : ""}</span>
      <span>${id} · ${dayOf(time)}</span>
    </p>
    <p class="own" dir="auto">${excerpt(text, longestShown)}</p>
    ${attribute ? html`<p class="working own">${reading}</p>` : nothing}
    <p class="soft own">${particulars(lab, memory).join(" · ")}</p>
    ${ending ? html`<p><strong>${ending}</strong></p>` : nothing}`;
}

/** The turn that a memory was taken from. One of the present conversation can be opened. */
export function describeOrigin(lab: LabController, memory: Memory) {
  const t = lab.translator(strings);
  const origin = lab.agent.journal.sourceOf(memory.id);
  if (!origin) return html`<p class="soft" role="status">${t("origin.gone")}</p>`;
  const { conversation, place, role, content, isPresent } = origin;
  const open = () => {
    lab.messages.close();
    lab.view.show(role === "user" ? place + 1 : place);
    lab.messages.announce(t("origin.shown"));
  };
  return html`<div class="part turn" role="status">
    <p class="about">${t("origin.place", { conversation, turn: place + 1 })}</p>
    <p class="own" dir="auto">${excerpt(content, longestShown)}</p>
    ${isPresent ? html`<button class="quiet" @click=${open}>${t("origin.open")}</button>` : nothing}
  </div>`;
}
