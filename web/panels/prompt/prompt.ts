import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Trace, TurnRun } from "../../../wasm/api/types.js";
import { paragraphOf, replyNumber } from "../chat/turn.js";
import { element, styled } from "../../kit/element.js";
import { excerpt, longestShown } from "../../kit/excerpt.js";
import { Pointing, turnsPiece } from "../../kit/pointing.js";
import { isInView, revealResult } from "../../kit/reveal.js";
import { LabElement } from "../../controller/lab-element.js";
import { drawnAt } from "../../controller/plugins.js";
import events from "../../kit/strings/events.js";
import strings from "../../kit/strings/prompt.js";
import parts from "../../kit/styles/parts.css?inline";
import projector from "../../kit/styles/projector.css?inline";
import { budgetOf } from "./budget.js";
import { nameOf, partOf, unsentTurnOf } from "./parts.js";
import { droppedTurns, type Shown } from "../../controller/prompt-view.js";
import styles from "./prompt.css?inline";
import { whyNothing } from "./recall.js";

const turnsAdded = 50;

/** "What the model sees": one trace as text. Nothing here decides what is in a prompt. */
@element("memory-lab-prompt")
export class Prompt extends LabElement {
  static override styles = styled(parts, styles, projector);

  /** How many of the newest turns are drawn, of those left out and of those sent. */
  @state() private droppedDrawn = 16;
  @state() private keptDrawn = 16;
  @state() private exactOpen = false;
  @state() private unsentOpen = false;
  #requestsSeen?: number;

  constructor() {
    super();
    new Pointing(this, () => this);
  }

  protected override updated(): void {
    const { requests } = this.lab.view;
    if (requests > (this.#requestsSeen ?? requests)) requestAnimationFrame(() => this.#reveal());
    this.#requestsSeen = requests;
  }

  #reveal(): void {
    const heading = this.renderRoot.querySelector("h3")!;
    const pieces = this.renderRoot.querySelector(".pieces") ?? heading;
    if (!isInView(heading) || !isInView(pieces)) revealResult(heading, this);
  }

  override render() {
    const { lab } = this;
    const { shown } = lab.view;
    return html`<section class="stack" aria-labelledby="title">
      <h2 id="title" class="label">${lab.translator(strings)("prompt.title")}</h2>
      ${budgetOf(lab, shown)} ${drawnAt("underBudget", lab)} ${this.#heading(shown)}
      ${shown.problem ? html`<p class=${shown.isPending ? "soft" : "bad"} role="status">${shown.problem}</p>` : this.#exchange(shown)}
    </section>`;
  }

  #exchange(shown: Shown) {
    const { lab } = this;
    const { kind, trace } = shown;
    return html`${this.#unsent(trace)} ${this.#sheet(shown)}
    ${kind === "next" ? nothing : this.#reply(shown)}
    ${lab.shows("chat") ? [this.#exact(trace), drawnAt("underPrompt", lab, trace)] : nothing}`;
  }

  #heading({ kind, trace }: Shown) {
    const { view } = this.lab;
    const t = this.lab.translator(strings);
    const whatIf = kind === "what-if";
    return html`<div class="heading row">
        <h3>
          ${t(`prompt.${kind}`, { number: replyNumber(view.reply ?? 0), budget: trace.tokenBudget })}
        </h3>
        ${
          kind === "next"
            ? nothing
            : html`<button class="quiet" @click=${() => view.show(whatIf ? view.reply : undefined)}>
                ${t(whatIf ? "prompt.showSent" : "prompt.showNext")}
              </button>`
        }
      </div>
      ${view.unrecorded ? html`<p class="soft">${t("prompt.unrecorded")}</p>` : nothing}
      ${trace.redacted ? html`<p class="warn">${t("prompt.redacted")}</p>` : nothing}`;
  }

  /** The turns that were left out are folded away, so that what was sent stands alone. */
  #unsent(trace: Trace) {
    const count = droppedTurns(trace);
    if (count === 0) return nothing;
    const runs = trace.history.filter(({ fate }) => fate !== "kept");
    return html`<details
      class="unsent"
      .open=${this.unsentOpen}
      @toggle=${(event: Event) => (this.unsentOpen = (event.target as HTMLDetailsElement).open)}
    >
      <summary
        data-piece=${this.unsentOpen ? "" : runs.map(({ from, to }) => turnsPiece(from, to)).join(" ")}
      >
        <strong>${this.lab.translator(strings)("prompt.notSent")}</strong> ·
        ${this.lab.translator(events)("prompt.dropped", { count })}
      </summary>
      ${this.unsentOpen ? this.#unsentTurns(runs, count) : nothing}
    </details>`;
  }

  #unsentTurns(runs: TurnRun[], count: number) {
    const { lab } = this;
    const drawn: unknown[] = [];
    for (const run of [...runs].reverse()) {
      const from = Math.max(run.from, run.to - (this.droppedDrawn - drawn.length));
      const turns = lab.agent.shortTerm.turns(from, run.to);
      drawn.unshift(...turns.map((turn, at) => unsentTurnOf(lab, turn, from + at, run)));
    }
    return html`${this.#earlier(count - drawn.length, () => (this.droppedDrawn += turnsAdded))}
      <ol class="pieces plain" aria-label=${lab.translator(strings)("prompt.notSent")}>
        ${drawn}
      </ol>`;
  }

  #sheet(shown: Shown) {
    const { lab } = this;
    const { trace } = shown;
    const t = lab.translator(strings);
    const turns = trace.parts.filter((part) => part.kind === "turn");
    const used = new Set(trace.used.map((span) => trace.parts[span.part]));
    const folded = new Set(turns.slice(0, -this.keptDrawn).filter((part) => !used.has(part)));
    const drawn = trace.parts.filter((part) => !folded.has(part));
    // The core's estimate is never 0, but a message that is not yet typed is not drawn with a count.
    const total = trace.tokens.total - (trace.message === "" ? trace.tokens.message : 0);
    const title = t("prompt.parts");
    return html`<div class="sheet card stack tight">
        <p class="heading row">
          <span class="label">${title}</span>
          <span class="soft">${t("prompt.total", { count: total })}</span>
        </p>
        ${this.#earlier(folded.size, () => (this.keptDrawn += turnsAdded))}
        <ol class="pieces plain" aria-label=${title}>
          ${repeat(
            drawn,
            (part) => part.turn ?? part.memoryId ?? part.kind,
            (part) => partOf(lab, shown, part),
          )}
        </ol>
        ${trace.tokens.history === 0 ? html`<p class="soft">${t("prompt.emptyWindow")}</p>` : nothing}
      </div>
      ${whyNothing(lab, trace.recall)}`;
  }

  #earlier(count: number, show: () => unknown) {
    const t = this.lab.translator(strings);
    return count > 0
      ? html`<button class="quiet" @click=${show}>${t("prompt.hidden", { count })}</button>`
      : nothing;
  }

  #reply({ kind, trace }: Shown) {
    const { lab } = this;
    const t = lab.translator(strings);
    const mock = trace.isMock;
    const from = t("prompt.reply", { model: mock ? t("prompt.mock") : trace.model });
    const usedParts = trace.parts.filter((_, index) =>
      trace.used.some((span) => span.part === index),
    );
    const places = [...new Set(usedParts.map((part) => nameOf(lab, part)))].join(", ");
    const { turns, memories } = trace.written;
    return html`<div class="part reply" data-piece=${turnsPiece(trace.loaded.turns + 1)}>
      <p class="about">${kind === "what-if" ? t("prompt.wouldReply") : from}</p>
      ${paragraphOf(excerpt(trace.reply, longestShown))}
      ${mock && (places || !trace.toolRounds) ? html`<p class="soft">${places ? t("prompt.usedSpan", { places }) : t(trace.redacted ? "prompt.usedErased" : "prompt.usedNothing")}</p>` : nothing}
      ${
        kind === "sent"
          ? html`<p class="soft">
              ${t("prompt.written", { turns: turns.length, memories: memories.length })}
            </p>`
          : nothing
      }
    </div>`;
  }

  #exact({ request: { system, messages } }: Trace) {
    return html`<details
      @toggle=${(event: Event) => (this.exactOpen = (event.target as HTMLDetailsElement).open)}
    >
      <summary>${this.lab.translator(strings)("prompt.exact")}</summary>
      ${this.exactOpen ? html`<pre>${JSON.stringify({ system, messages }, null, 2)}</pre>` : nothing}
    </details>`;
  }
}
