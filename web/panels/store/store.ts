import { css, html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Memory } from "../../../wasm/api/types.js";
import { draftBox } from "../../kit/draft-box.js";
import { onEnter, onEscape } from "../../kit/fields.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import { drawnAt, reportEdit } from "../../controller/plugins.js";
import { memoryPiece, Pointing } from "../../kit/pointing.js";
import { focusOn } from "../../kit/reveal.js";
import { excerpt, longestShown } from "../../kit/excerpt.js";
import strings from "../../kit/strings/store.js";
import parts from "../../kit/styles/parts.css?inline";
import { deleteFact } from "./delete-fact.js";
import { factsOf } from "./facts.js";
import "./recall-box.js";
import { storeFact } from "./store-fact.js";

const pageSize = 20;

/** The long-term store, where the student can always see, add, edit and delete facts. */
@element("memory-lab-store")
export class Store extends LabElement {
  static override styles = [
    styled(parts),
    css`
      li.row {
        gap: 2px 4px;
      }
      li .own {
        flex-basis: 200px;
      }
      .bar {
        justify-content: space-between;
        gap: 0 8px;
      }
      .question {
        flex-basis: 100%;
      }
    `,
  ];

  /** The question holds only while the journal has this many events. */
  @state() private asking?: { id: string; others: Memory[]; events: number };
  @state() private drawn = pageSize;

  constructor() {
    super();
    new Pointing(this, () => this);
  }

  /** Names the fact that is being edited, so that its editor opens again after a reload. */
  get #edited() {
    return this.lab.drafts.box("edited-fact");
  }

  #isEdited({ id, time }: Memory): boolean {
    return this.#edited.text === `${id} ${time}`;
  }

  /** A draft must not outlive its fact, whose words it holds. */
  protected override willUpdate(): void {
    if (this.#edited.text && !factsOf(this.lab.agent).some((fact) => this.#isEdited(fact)))
      this.#close();
  }

  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const facts = factsOf(lab.agent);
    const hidden = facts.length - this.drawn;
    const added = lab.drafts.box("fact");
    const add = () => storeFact(lab, added.text) && added.discard();
    return html`<section class="stack tight" aria-labelledby="title">
      <div class="bar row">
        <h2 id="title" class="label">${t("store.title")}</h2>
        ${drawnAt("storeBar", lab)}
      </div>
      ${
        hidden > 0
          ? html`<button class="quiet" @click=${() => (this.drawn += 5 * pageSize)}>
              ${t("store.more", { count: hidden })}
            </button>`
          : nothing
      }
      ${
        facts.length === 0
          ? html`<p class="soft">${t("store.empty")}</p>`
          : html`<ul class="plain stack tight" aria-label=${t("store.facts")}>
              ${repeat(
                facts.slice(-this.drawn),
                (fact) => fact.id,
                (fact) =>
                  html`<li
                    class="part memory row"
                    data-piece=${memoryPiece(fact.id)}
                    @keydown=${this.#isEdited(fact) ? onEscape(() => this.#close()) : nothing}
                  >
                    ${this.#isEdited(fact) ? this.#editor(fact) : this.#fact(fact)}
                  </li>`,
              )}
            </ul>`
      }
      <div class="row">
        <input
          class="grow"
          dir="auto"
          aria-label=${t("store.new")}
          placeholder=${t("store.new")}
          ${draftBox(added)}
          @keydown=${onEnter(add)}
        />
        <button @click=${add}>${t("store.add")}</button>
      </div>
      ${lab.shows("recall") ? html`<memory-lab-recall .lab=${lab}></memory-lab-recall>` : nothing}
    </section>`;
  }

  #fact(fact: Memory) {
    const t = this.lab.translator(strings);
    const text = excerpt(fact.text, longestShown);
    return html`<span class="grow own" dir="auto">${text}</span>
      <button
        class="quiet"
        data-fact=${fact.id}
        aria-label=${t("store.editFact", { text })}
        @click=${() => this.#edit(fact)}
      >
        ${t("store.edit")}
      </button>
      <button
        class="quiet"
        data-removes
        aria-label=${t("store.deleteFact", { text })}
        @click=${() => this.#askToDelete(fact)}
      >
        ${t("store.delete")}
      </button>
      ${this.#question(fact)}`;
  }

  #editor(fact: Memory) {
    const draft = this.lab.drafts.box("fact-edit", fact.text);
    const t = this.lab.translator(strings);
    const save = () => {
      const { text } = draft;
      if (!this.lab.act((agent) => agent.longTerm.edit(fact.id, text))) return;
      this.#close();
      if (text !== fact.text) reportEdit(this.lab, fact);
    };
    return html`<textarea
        class="grow"
        rows="2"
        dir="auto"
        aria-label=${t("store.text")}
        ${draftBox(draft)}
        @keydown=${onEnter(save)}
      ></textarea>
      <button class="quiet" @click=${save}>${t("store.save")}</button>
      <button class="quiet" @click=${() => this.#close()}>${t("store.cancel")}</button>`;
  }

  async #edit({ id, time }: Memory): Promise<void> {
    this.#close();
    this.#edited.type(`${id} ${time}`);
    await this.updateComplete;
    focusOn(this.renderRoot.querySelector("textarea")!);
  }

  /** Closes the editor and the question. */
  #close(): void {
    this.#edited.discard();
    this.lab.drafts.box("fact-edit").discard();
    this.asking = undefined;
    this.requestUpdate();
  }

  /** The student is asked first if other memories go with the fact. */
  async #askToDelete(fact: Memory): Promise<void> {
    const others = this.lab.agent.longTerm
      .wouldForget([fact.id])
      .filter(({ id }) => id !== fact.id);
    if (others.length === 0) return this.#delete(fact);
    this.asking = { id: fact.id, others, events: this.lab.agent.journal.length };
    await this.updateComplete;
    focusOn(this.renderRoot.querySelector(".question")!);
  }

  #question(fact: Memory) {
    const { asking, lab } = this;
    if (asking?.id !== fact.id || asking.events !== lab.agent.journal.length) return nothing;
    const t = lab.translator(strings);
    const cancel = () => this.#close();
    const question = t("store.alsoGoing", { count: asking.others.length });
    return html`<div
      class="question warn stack tight"
      role="group"
      aria-label=${question}
      tabindex="-1"
      @keydown=${onEscape(cancel)}
    >
      <p>${question}</p>
      ${asking.others.map(({ text }) => html`<p class="own" dir="auto">“${excerpt(text)}”</p>`)}
      <div class="row">
        <button data-removes @click=${() => this.#delete(fact)}>
          ${t("store.deleteAll", { count: asking.others.length + 1 })}
        </button>
        <button @click=${cancel}>${t("store.cancel")}</button>
      </div>
    </div>`;
  }

  async #delete(fact: Memory): Promise<void> {
    await deleteFact(this.lab, fact, () => this.#focusOn(fact));
    this.asking = undefined;
  }

  async #focusOn({ id }: Memory): Promise<void> {
    await this.updateComplete;
    const button = this.renderRoot.querySelector<HTMLElement>(`[data-fact="${CSS.escape(id)}"]`);
    if (button) focusOn(button);
  }
}
