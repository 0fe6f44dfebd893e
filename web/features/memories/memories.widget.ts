import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Memory } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { element, styled } from "../../kit/element.js";
import { excerpt } from "../../kit/excerpt.js";
import { onEscape } from "../../kit/fields.js";
import { LabElement } from "../../controller/lab-element.js";
import { lazy } from "../../kit/lazy.js";
import type { Notice } from "../../kit/messages.js";
import strings from "../../kit/strings/memories.js";
import parts from "../../kit/styles/parts.css?inline";
import { clockOf } from "./clock.js";
import { type Choices, filterFields, memoriesFor, unfiltered } from "./filters.js";
import { type AlsoGoing, alsoGoing, forget } from "./forgetting.js";
import styles from "./memories.css?inline";
import { whereOldWordsAre, whereStillHeld } from "./holders.js";
import { describe, describeOrigin } from "./memory-card.js";
import "./memory-form.js";

const pageSize = 20;

const allShown = "all";
const views = ["list", "graph"] as const;

const withGraph = lazy(() => import("./fact-graph.js"));

interface Going {
  key: string;
  others?: AlsoGoing;
}

type Task = "edit" | "origin" | "forget";

/** Everything in the long-term store, live and retired, to be filtered, edited and forgotten. */
@element("memory-lab-memories")
export class MemoryBrowser extends LabElement {
  static override styles = styled(parts, styles);

  @state() private view: (typeof views)[number] = "list";
  @state() private choices: Choices = unfiltered;
  @state() private drawn = pageSize;
  @state() private open?: { id: string; task: Task };
  @state() private report?: Notice;
  /** What goes with the memories that the student is being asked about. */
  #going?: Going;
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
        ${this.#viewSwitch()}
      </div>
      ${memories.length > 1 && this.view === "list" ? this.#forgetAll(memories) : nothing}
      <div class="warn" ?hidden=${!this.report}>
        <p>${this.report?.text}</p>
        ${this.report?.details}
      </div>
      ${this.view === "list" ? this.#list(memories) : this.#graph(memories)}
      ${clockFirst ? nothing : clockOf(lab)}
    </section>`;
  }

  #viewSwitch() {
    const t = this.lab.translator(strings);
    return html`<div class="views" role="group" aria-label=${t("browser.view")}>
      ${views.map(
        (view) =>
          html`<button aria-pressed=${view === this.view} @click=${() => (this.view = view)}>
            ${t(`browser.view.${view}`)}
          </button>`,
      )}
    </div>`;
  }

  /** The graph does not offer this, because it may leave out some of the memories. */
  #forgetAll(memories: Memory[]) {
    const words = this.lab.translator(strings)("browser.forgetAll");
    return html`<div class="row actions">${this.#button(allShown, "forget", words)}</div>
      ${this.#isOpen(allShown, "forget") ? this.#confirmation(memories) : nothing}`;
  }

  #graph(memories: Memory[]) {
    const { lab } = this;
    const listOf = (chosen: Memory[]) => this.#list(chosen);
    return withGraph(
      lab,
      () =>
        html`<memory-lab-fact-graph
          .lab=${lab}
          .memories=${memories}
          .listOf=${listOf}
        ></memory-lab-fact-graph>`,
    );
  }

  #list(memories: Memory[]) {
    const t = this.lab.translator(strings);
    const hidden = memories.length - this.drawn;
    return html`<ul class="plain stack tight" aria-label=${t("browser.list")}>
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
      }`;
  }

  #item(memory: Memory) {
    const { lab } = this;
    const t = lab.translator(strings);
    const { id, text, turn } = memory;
    if (this.#isOpen(id, "edit")) {
      return html`<li class="part memory" @keydown=${onEscape(() => this.#close())}>
        <memory-lab-memory-form .lab=${lab} .memory=${memory} @done=${() => this.#edited(memory)}>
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

  /** It is absent until it has been found for this question and this state of the store. */
  #othersGoing(memories: Memory[]): AlsoGoing | undefined {
    const key = JSON.stringify([this.#listed?.key, this.open]);
    if (this.#going?.key === key) return this.#going.others;
    const going: Going = (this.#going = { key });
    alsoGoing(
      this.lab,
      memories.map(({ id }) => id),
    ).then(
      (others) => {
        going.others = others;
        this.requestUpdate();
      },
      (error: unknown) => {
        if (this.#going !== going) return;
        this.open = this.#going = undefined;
        this.lab.messages.fail(error);
      },
    );
    return undefined;
  }

  /** Forgetting cannot be undone, so the student is asked first. */
  #confirmation(memories: Memory[]) {
    const t = this.lab.translator(strings);
    const others = this.#othersGoing(memories);
    if (!others) return nothing;
    const unquoted = others.count - others.texts.length;
    return html`<div class="warn row">
      <div class="grow stack tight">
        <p>${t("forget.ask", { count: memories.length })}</p>
        ${others.count > 0 ? html`<p>${t("forget.others", { count: others.count })}</p>` : nothing}
        ${others.texts.map((text) => html`<p class="own" dir="auto">“${excerpt(text)}”</p>`)}
        ${unquoted > 0 ? html`<p>${t("forget.more", { count: unquoted })}</p>` : nothing}
      </div>
      <button @click=${() => this.#forget(memories)}>${t("forget.confirm")}</button>
      <button @click=${() => this.#close()}>${t("form.cancel")}</button>
    </div>`;
  }

  async #forget(memories: Memory[]): Promise<void> {
    const { lab } = this;
    const t = lab.translator(strings);
    const count = await forget(
      lab,
      memories.map(({ id }) => id),
    ).catch(this.#failed);
    if (count === undefined) return;
    const isStillStored = !lab.saved.holdsWork && lab.saved.line.headName !== undefined;
    const warning = isStillStored ? `${t("forget.notSaved")} ` : "";
    const done = `${t("forget.done", { count })} ${warning}`;
    this.#close();
    const held = await whereStillHeld(lab, memories).then(
      (found) => found ?? { text: t("holder.none") },
      this.#failed,
    );
    this.#closeWith({ ...held, text: done + (held?.text ?? "") });
  }

  readonly #failed = (error: unknown) => void this.lab.messages.fail(error);

  async #edited(before: Memory): Promise<void> {
    const after = this.lab.agent.longTerm
      .list({ status: "all" })
      .find(({ id }) => id === before.id);
    this.#close();
    if (after?.text === before.text) return;
    this.#closeWith(await whereOldWordsAre(this.lab, before).catch(this.#failed));
  }

  #closeWith(report: Notice | undefined): void {
    this.#close();
    this.report = report;
    if (report) this.lab.messages.announce(report.text);
  }

  /** The pressed button disappears, so focus moves to another element. */
  #close(): void {
    this.open = undefined;
    this.report = undefined;
    this.renderRoot.querySelector<HTMLElement>("#count")?.focus();
  }
}

export const browserOf = (lab: LabController) =>
  html`<memory-lab-memories .lab=${lab}></memory-lab-memories>`;

export default (lab: LabController) => html`<div class="card">${browserOf(lab)}</div>`;
