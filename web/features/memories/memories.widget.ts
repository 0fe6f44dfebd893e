import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { element, styled } from "../../kit/element.js";
import { onEscape } from "../../kit/fields.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/memories.js";
import parts from "../../kit/styles/parts.css?inline";
import { clockOf } from "./clock.js";
import { type Choices, filterFields, memoriesFor, unfiltered } from "./filters.js";
import { whereStillHeld } from "./holders.js";
import { describe, describeOrigin } from "./memory-card.js";
import "./memory-form.js";

const pageSize = 20;
/** Looking through every conversation for more than this many texts would stall the page. */
const mostTraced = 50;
const allShown = "all";

type Task = "edit" | "origin" | "forget";

/** Everything in the long-term store, live and retired, to be filtered, edited and forgotten. */
@element("memory-lab-memories")
export class MemoryBrowser extends LabElement {
  static override styles = [
    styled(parts),
    css`
      .tools {
        gap: 6px 20px;
      }
      .tools [open] {
        flex-basis: 100%;
        min-width: 0;
      }
      .actions {
        gap: 0 4px;
        margin-inline-start: -6px;
      }
    `,
  ];

  @state() private choices: Choices = unfiltered;
  @state() private drawn = pageSize;
  @state() private open?: { id: string; task: Task };
  @state() private report = "";
  #listed?: { key: string; memories: Memory[] };

  /** Listed again only when the journal or the filter has changed, since a store can be large. */
  get #memories(): Memory[] {
    const { agent, work } = this.lab;
    const key = JSON.stringify([work.progress.journal, agent.journal.length, this.choices]);
    if (this.#listed?.key !== key) {
      this.#listed = { key, memories: memoriesFor(agent.longTerm, this.choices) };
    }
    return this.#listed.memories;
  }

  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const memories = this.#memories;
    const hidden = memories.length - this.drawn;
    // Where the task is not about time, the memories come first.
    const { goals } = lab.step;
    const clockFirst = goals.length === 0 || goals.some((goal) => goal.daysAhead);
    return html`<section class="stack tight" aria-label=${t("browser.title")}>
      ${clockFirst ? clockOf(lab) : nothing}
      <div class="tools row">
        <details>
          <summary>${t("browser.add")}</summary>
          <memory-lab-memory-form .lab=${lab}></memory-lab-memory-form>
        </details>
        <details>
          <summary>${t("browser.filter")}</summary>
          ${filterFields(lab, this.choices, (choices) => (this.choices = choices))}
        </details>
      </div>
      <div class="row">
        <p id="count" class="label grow" tabindex="-1" role="status">
          ${t("browser.count", { count: memories.length })}
        </p>
        ${memories.length > 1 ? this.#button(allShown, "forget", t("browser.forgetAll")) : nothing}
      </div>
      ${this.#isOpen(allShown, "forget") ? this.#confirmation(memories) : nothing}
      <p class="warn" ?hidden=${!this.report}>${this.report}</p>
      <ul class="plain stack tight" aria-label=${t("browser.list")}>
        ${repeat(
          memories.slice(0, this.drawn),
          ({ id }) => id,
          (memory) => this.#item(memory),
        )}
      </ul>
      ${
        hidden > 0
          ? html`<button class="quiet" @click=${() => (this.drawn += 5 * pageSize)}>
              ${t("browser.more", { count: hidden })}
            </button>`
          : nothing
      }
      ${clockFirst ? nothing : clockOf(lab)}
    </section>`;
  }

  #item(memory: Memory) {
    const { lab } = this;
    const t = lab.translator(strings);
    const { id, text, turn } = memory;
    if (this.#isOpen(id, "edit")) {
      return html`<li class="part memory" @keydown=${onEscape(() => this.#close())}>
        <memory-lab-memory-form .lab=${lab} .memory=${memory} @done=${() => this.#close()}>
        </memory-lab-memory-form>
      </li>`;
    }
    const button = (task: Task) =>
      this.#button(id, task, t(`task.${task}`), t(`task.${task}Of`, { text }));
    return html`<li class="part ${memory.retired ? "dropped" : "memory"}">
      ${describe(lab, memory)}
      <div class="row actions">
        ${turn === undefined ? nothing : button("origin")} ${button("edit")} ${button("forget")}
      </div>
      ${this.#isOpen(id, "origin") ? describeOrigin(lab, memory) : nothing}
      ${this.#isOpen(id, "forget") ? this.#confirmation([memory]) : nothing}
    </li>`;
  }

  #isOpen(id: string, task: Task): boolean {
    return this.open?.id === id && this.open.task === task;
  }

  #button(id: string, task: Task, words: string, name = words) {
    const isOpen = this.#isOpen(id, task);
    const toggle = () => (this.open = isOpen ? undefined : { id, task });
    return html`<button class="quiet" aria-label=${name} aria-expanded=${isOpen} @click=${toggle}>
      ${words}
    </button>`;
  }

  /** Forgetting cannot be undone, so the student is asked first. */
  #confirmation(memories: Memory[]) {
    const t = this.lab.translator(strings);
    return html`<div class="warn row">
      <p class="grow">${t("forget.ask", { count: memories.length })}</p>
      <button @click=${() => this.#forget(memories)}>${t("forget.confirm")}</button>
      <button @click=${() => this.#close()}>${t("form.cancel")}</button>
    </div>`;
  }

  #forget(memories: Memory[]): void {
    const { lab } = this;
    const t = lab.translator(strings);
    const size = () => lab.agent.longTerm.list({ status: "all" }).length;
    const before = size();
    lab.act(({ longTerm }) => memories.forEach(({ id }) => longTerm.forget(id)));
    const rest = memories.length > mostTraced ? t("holder.many") : whereStillHeld(lab, memories);
    this.#close();
    this.report = `${t("forget.done", { count: before - size() })} ${rest}`;
    lab.messages.announce(this.report);
  }

  /** The pressed button disappears, so focus moves to another element. */
  #close(): void {
    this.open = undefined;
    this.report = "";
    this.renderRoot.querySelector<HTMLElement>("#count")?.focus();
  }
}

export const browserOf = (lab: LabController) =>
  html`<memory-lab-memories .lab=${lab}></memory-lab-memories>`;

export default (lab: LabController) => html`<div class="card">${browserOf(lab)}</div>`;
