import { html, nothing } from "lit";
import type { MemoryAgent, Recall, Trace } from "../../../wasm/api/types.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/policies.js";
import { scoreParts } from "./sections.js";

const rowsShown = 20;

/** How many memories the exchange with this reply erased. Its trace does not say, but the journal does. */
function erasedBy({ journal }: MemoryAgent, reply: number | undefined): number {
  const offset = reply === undefined ? undefined : journal.offsetBefore(reply);
  if (offset === undefined) return 0;
  let count = 0;
  for (const line of journal.text(offset).split("\n").filter(Boolean)) {
    const { type } = JSON.parse(line) as { type: string };
    if (type === "exchange") break;
    if (type === "forget") count++;
  }
  return count;
}

/** How the exchange on show read the store, and what it wrote there. */
@element("memory-lab-store-working")
export class StoreTrace extends LabElement {
  override render() {
    const { trace, kind } = this.lab.view.shown;
    return html`<div class="stack">
      ${this.#read(trace.recall)} ${kind === "sent" ? this.#written(trace) : nothing}
    </div>`;
  }

  #read({ read = "proactive", cue, hits, searched, weights, threshold, query }: Recall) {
    if (searched === 0 || (query === "" && hits.length === 0)) return nothing;
    const t = this.lab.translator(strings);
    const rows = hits.slice(0, rowsShown).map(
      (hit) =>
        html`<li>
          <p class="own" dir="auto">${hit.text}</p>
          <p class="soft">
            ${t(`found.${hit.foundBy}`)}${hit.trusted === false ? t("found.untrusted") : nothing}:
            ${scoreParts
              .map((part) => `${t(`part.${part}`)} ${hit[part].toFixed(2)} × ${weights[part]}`)
              .join(" + ")}
            = <strong>${hit.score.toFixed(2)}</strong>
          </p>
        </li>`,
    );
    return html`<section class="stack tight" aria-labelledby="read">
      <h3 id="read" class="label">${t("working.read")}</h3>
      <p class="soft">
        ${t("working.policy", { policy: t(`read.${read}`), found: hits.length, searched })}
        ${read === "lazy" ? t(cue ? "working.cue" : "working.noCue", { cue: cue ?? "" }) : nothing}
        ${threshold ? t("working.threshold", { threshold }) : nothing}
      </p>
      ${
        rows.length > 0
          ? html`<ul class="plain stack tight">
              ${rows}
            </ul>`
          : nothing
      }
    </section>`;
  }

  #written({ written: { write = "manual", decisions = [], held = [], turns } }: Trace) {
    const count = erasedBy(this.lab.agent, turns[1]);
    if (write === "manual" && count === 0) return nothing;
    const t = this.lab.translator(strings);
    const memories = decisions.length > 0 ? this.lab.agent.longTerm.list({ status: "all" }) : [];
    const textOf = (wanted: string) =>
      memories.find(({ id }) => id === wanted)?.text ?? t("working.forgotten");
    const lines = [
      ...(count > 0 ? [[t("decision.erased"), t("working.erased", { count })]] : []),
      ...decisions.map(({ action, id }) => [t(`decision.${action}`), textOf(id)]),
      ...held.map(({ text }) => [t("decision.held"), text]),
    ];
    return html`<section class="stack tight" aria-labelledby="written">
      <h3 id="written" class="label">${t("working.written")}</h3>
      ${
        lines.length === 0
          ? html`<p class="soft">${t("working.nothingWritten")}</p>`
          : html`<ul class="plain stack tight">
              ${lines.map(([what, text]) => html`<li><strong>${what}</strong> <bdi class="own">${text}</bdi></li>`)}
            </ul>`
      }
    </section>`;
  }
}
