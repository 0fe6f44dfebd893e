import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Trace, TurnRun } from "../../../wasm/api/types.js";
import { lengthOf, replyNumber } from "../chat/turn.js";
import { element, styled } from "../../kit/element.js";
import { isInView, revealResult } from "../../kit/reveal.js";
import { LabElement } from "../../controller/lab-element.js";
import { drawnAt } from "../../controller/plugins.js";
import events from "../../kit/strings/events.js";
import strings from "../../kit/strings/prompt.js";
import parts from "../../kit/styles/parts.css?inline";
import { budgetOf } from "./budget.js";
import { historyTurnOf, nameOf, partOf } from "./parts.js";
import { droppedTurns, type Shown, type Stage, stages } from "../../controller/prompt-view.js";
import styles from "./prompt.css?inline";
import { whyNothing } from "./recall.js";
import { stagesOf } from "./stages.js";

const turnsAdded = 50;

/** "What the model sees": a drawing of one trace. Nothing here decides what is in a prompt. */
@element("memory-lab-prompt")
export class Prompt extends LabElement {
  static override styles = styled(parts, styles);

  /** How many of the newest turns are drawn, of those left out and of those sent. */
  @state() private droppedDrawn = 4;
  @state() private keptDrawn = 16;
  @state() private exactOpen = false;
  #requestsSeen?: number;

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
      ${shown.problem ? html`<p class="bad" role="status">${shown.problem}</p>` : this.#exchange(shown)}
    </section>`;
  }

  /** Draws the exchange as it stands at the selected stage. */
  #exchange(shown: Shown) {
    const { lab } = this;
    const { kind, trace } = shown;
    const walks = kind !== "next" && lab.shows("stages");
    const stage = walks ? lab.view.stage : kind === "next" ? "assemble" : "write";
    const reached = (other: Stage) => stages.indexOf(stage) >= stages.indexOf(other);
    return html`${walks ? stagesOf(lab, trace) : nothing}
    ${reached("select") ? [this.#dropped(trace), this.#sheet(trace, reached)] : this.#history(trace)}
    ${reached("call") ? this.#reply(shown, reached("write")) : nothing}
    ${reached("assemble") && lab.shows("chat") ? [this.#exact(trace), drawnAt("underPrompt", lab, trace)] : nothing}`;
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

  #history(trace: Trace) {
    const t = this.lab.translator(strings);
    const message = trace.parts.find((part) => part.kind === "message");
    const { turns } = trace.loaded;
    return html`${this.#earlier(turns - this.keptDrawn, () => (this.keptDrawn += turnsAdded))}
      <ol class="pieces plain" aria-label=${t("prompt.history")}>
        ${this.lab.agent.shortTerm
          .turns(Math.max(0, turns - this.keptDrawn), turns)
          .map((turn) => historyTurnOf(this.lab, turn))}
        ${message ? partOf(this.lab, trace, message, false) : nothing}
      </ol>`;
  }

  #dropped(trace: Trace) {
    const count = droppedTurns(trace);
    if (count === 0) return nothing;
    const t = this.lab.translator(strings);
    const drawn: { place: number; piece: unknown }[] = [];
    const draw = (run: TurnRun) => {
      const from = Math.max(run.from, run.to - (this.droppedDrawn - drawn.length));
      const turns = this.lab.agent.shortTerm.turns(from, run.to);
      drawn.unshift(
        ...turns.map((turn, at) => ({
          place: from + at,
          piece: historyTurnOf(this.lab, turn, run),
        })),
      );
    };
    for (const run of [...trace.history].reverse()) if (run.fate !== "kept") draw(run);
    return html`<div class="stack tight">
      <p class="heading row">
        <span class="label">${t("prompt.notSent")}</span>
        <span class="soft">${this.lab.translator(events)("prompt.dropped", { count })}</span>
      </p>
      ${this.#earlier(count - drawn.length, () => (this.droppedDrawn += turnsAdded))}
      <ol class="pieces plain" aria-label=${t("prompt.notSent")}>
        ${repeat(
          drawn,
          ({ place }) => place,
          ({ piece }) => piece,
        )}
      </ol>
    </div>`;
  }

  #sheet(trace: Trace, reached: (stage: Stage) => boolean) {
    const { lab } = this;
    const t = lab.translator(strings);
    const assembled = reached("assemble");
    const turns = trace.parts.filter((part) => part.kind === "turn");
    const used = new Set(trace.used.map((span) => trace.parts[span.part]));
    const folded = new Set(turns.slice(0, -this.keptDrawn).filter((part) => !used.has(part)));
    const drawn = trace.parts.filter(
      (part) => !folded.has(part) && (assembled || part.kind !== "instructions"),
    );
    // The core's estimate is never 0, but a message that is not yet typed is not drawn with a count.
    const total = trace.tokens.total - (trace.message === "" ? trace.tokens.message : 0);
    const title = t(assembled ? "prompt.parts" : "prompt.selected");
    return html`<div class="sheet card stack tight">
        <p class="heading row">
          <span class="label">${title}</span>
          ${assembled ? html`<span class="soft">${t("prompt.total", { count: total })}</span>` : nothing}
        </p>
        ${this.#earlier(folded.size, () => (this.keptDrawn += turnsAdded))}
        <ol class="pieces plain" aria-label=${title}>
          ${repeat(
            drawn,
            (part) => part.turn ?? part.memoryId ?? part.kind,
            (part) => partOf(lab, trace, part, reached("call")),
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

  #reply({ kind, trace }: Shown, written: boolean) {
    const { lab } = this;
    const t = lab.translator(strings);
    const mock = trace.isMock;
    const from = t("prompt.reply", { model: mock ? t("prompt.mock") : trace.model });
    const usedParts = trace.parts.filter((_, index) =>
      trace.used.some((span) => span.part === index),
    );
    const places = [...new Set(usedParts.map((part) => nameOf(lab, part)))].join(", ");
    const { turns, memories } = trace.written;
    return html`<div class="part reply">
      <p class="about">${kind === "what-if" ? t("prompt.wouldReply") : from}</p>
      <p class="own ${lengthOf(trace.reply)}" dir="auto">${trace.reply}</p>
      ${mock && (places || !trace.toolRounds) ? html`<p class="soft">${places ? t("prompt.usedSpan", { places }) : t(trace.redacted ? "prompt.usedErased" : "prompt.usedNothing")}</p>` : nothing}
      ${
        written && kind === "sent"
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
