import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { noted } from "../../../lib/lesson/goals.js";
import { helpOn } from "../../kit/reference.js";
import type { LabController } from "../../controller/controller.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/guide.js";

const needs = ["wasm", "mock", "storage"] as const;
type Findings = Record<(typeof needs)[number], boolean>;

/** Really runs each check, with a word that no earlier visit can have left behind. */
function probe({ core, saved }: LabController): Findings {
  const word = `w${Date.now()}`;
  const agent = new core.MemoryAgent();
  agent.longTerm.remember(`My password is ${word}.`);
  const trace = agent.preview("What is my password?");
  agent.dispose();
  const storage = saved.writeItem("probe", word) && saved.readItem("probe") === word;
  saved.removeItem("probe");
  return { wasm: trace.recall.hits.length === 1, mock: trace.reply.includes(word), storage };
}

/** This is not saved yet, so that a visit which only looks at step 1 leaves nothing in storage. */
export function press(lab: LabController): Findings {
  const found = probe(lab);
  const missing = needs.filter((need) => !found[need]);
  const verdict = missing.join() || "ok";
  if (!lab.passed && found.wasm && found.mock) lab.agent.note("did", "deps");
  if (noted(lab.agent, "deps").at(-1) !== verdict) lab.agent.note("deps", verdict);
  lab.work.check();
  lab.redraw();
  return found;
}

@element("memory-lab-deps")
export class Deps extends LabElement {
  static override styles = [
    styled(),
    css`
      li {
        display: flex;
        gap: 8px;
        font-size: 14px;
      }
      .mark {
        color: var(--good);
        font-weight: 700;
      }
      .warn .mark {
        color: var(--warn);
      }
    `,
  ];

  @state() private found?: Findings;

  override connectedCallback(): void {
    super.connectedCallback();
    // This waits until the guide has finished drawing, because it changes what the guide shows.
    queueMicrotask(() => (this.found = press(this.lab)));
  }

  override render() {
    const { found } = this;
    if (!found) return nothing;
    const t = this.lab.translator(strings);
    return html`<div class="stack tight">
      <ul class="plain" aria-label=${t("deps.title")}>
        ${needs.map(
          (need) =>
            html`<li class=${found[need] ? "" : "warn"}>
              <span class="mark" aria-hidden="true">${found[need] ? "✓" : "!"}</span>
              ${t(found[need] ? `deps.${need}` : `deps.${need}.missing`)}
            </li>`,
        )}
      </ul>
      ${found.storage ? nothing : helpOn(this.lab, "storage")}
    </div>`;
  }
}

export default (lab: LabController) => html`<memory-lab-deps .lab=${lab}></memory-lab-deps>`;
