import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { longChat, type Stage, stages } from "../../controller/prompt-view.js";
import { element, styled } from "../../kit/element.js";
import { excerpt } from "../../kit/excerpt.js";
import type { LabContext } from "../../kit/lab-context.js";
import { Pointing, turnsPiece } from "../../kit/pointing.js";
import strings from "../../kit/strings/scene.js";
import parts from "../../kit/styles/parts.css?inline";
import { captionOf, type Words } from "./caption.js";
import { cardsOf } from "./cards.js";
import { type SceneData, tokensIn, windowOf } from "./data.js";
import { type Placed, promptOf, stripOf } from "./layout.js";
import { play, stop, sweep } from "./motion.js";
import layout from "./scene.css?inline";
import shapes from "./shapes.css?inline";
import { arrivalOf, barOf, shelfOf, styleOf } from "./shapes.js";

const steps: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One exchange as a picture. It draws plain data, and uses its lab only for words and pointing. */
@element("memory-lab-scene")
export class Scene extends LitElement {
  static override styles = styled(parts, layout, shapes);

  @property({ attribute: false }) lab!: LabContext;
  @property({ attribute: false }) data!: SceneData;
  /** The stage to stop at. Without one, the whole exchange is drawn. */
  @property({ attribute: false }) stage?: Stage;
  /** The motion of the whole exchange plays each time that this number changes. */
  @property({ attribute: false }) plays = 0;
  /** Controls to draw beside the caption. */
  @property({ attribute: false }) controls?: unknown;

  constructor() {
    super();
    new Pointing(this);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // Nothing moves yet, and asking for the animations would make the browser work out all styles.
    if (!this.hasUpdated) return;
    const root = this.shadowRoot!;
    if (changed.has("stage") || changed.has("plays")) stop(root);
    if (changed.get("data")?.turns.length && this.data.turns.length === 0)
      sweep(root.querySelector(".strip ol")!);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { stage } = this;
    const isForward =
      stage && stages.indexOf(stage) > stages.indexOf(changed.get("stage") ?? stage);
    if (isForward || changed.get("plays") !== undefined) play(this.shadowRoot!, stage);
  }

  #reached(stage: Stage): boolean {
    const last = this.stage ?? (this.data.kind === "next" ? "assemble" : "write");
    return stages.indexOf(stage) <= stages.indexOf(last);
  }

  override render() {
    const { data } = this;
    const t = this.lab.translator(strings);
    const strip = stripOf(data, this.#reached("select"));
    const cards = cardsOf(data);
    const prompt = promptOf(data, strip.blocks, cards);
    const filled = prompt.filter((block) => this.#reached(arrivalOf(block)));
    const shelved = cards
      .filter(({ isNew }) => !isNew || this.#reached("write"))
      .map((card) => ({ ...card, isRecalled: card.isRecalled && this.#reached("select") }));
    return html`<figure aria-label=${t("diagram.title")}>
      <div
        class=${classMap({ picture: true, still: data.trace.loaded.turns > longChat })}
        role="group"
        tabindex="0"
        aria-label=${t("scene.keys")}
        @keydown=${this.#onKey}
      >
        ${this.#strip(t, strip)}
        <div class="shelf">
          <p class="name memory">${t("diagram.long")} <span>${t("diagram.long.gives")}</span></p>
          ${shelfOf(t, shelved)}
        </div>
        <div class="prompt">
          <p class="name">${t("diagram.prompt")} <span>${t("diagram.prompt.is")}</span></p>
          <div class="tray" data-key="prompt">
            ${barOf(t, t("scene.blocks"), this.#reached("call") ? filled : filled.map(unmarked))}
          </div>
        </div>
        ${this.#model(t, prompt)} ${this.#reply(t)}
      </div>
      <figcaption>
        <p aria-live=${this.stage ? "polite" : "off"}>${captionOf(t, data, this.stage)}</p>
        ${this.controls}
      </figcaption>
    </figure>`;
  }

  #strip(t: Words, { blocks, bracket }: ReturnType<typeof stripOf>) {
    const { trace } = this.data;
    const { loaded, tokenBudget: budget } = trace;
    const used = this.#reached("select") ? tokensIn(windowOf(trace)) : 0;
    const over = used > budget;
    const drawn = blocks.filter((block) => this.#reached(arrivalOf(block)));
    const end = bracket.left + bracket.width;
    const empty = html`<p class="none" .style=${`width: ${100 * end}%`}>${t("scene.noTurns")}</p>`;
    return html`<div class=${classMap({ strip: true, over })}>
      <div class="heading" .style=${`width: ${100 * end}%`}>
        <p class="name turn">${t("diagram.short")} <span>${t("diagram.short.gives")}</span></p>
        <p class="budget">${t(over ? "scene.overBudget" : "scene.budget", { used, budget })}</p>
      </div>
      <div class=${classMap({ rail: true, off: budget === 0 })}>
        <div class="bracket ${bracket.isOpen ? "open" : ""}" .style=${styleOf(bracket)}></div>
        ${bracket.gaps.map((gap) => html`<div class="gap" .style=${styleOf(gap)}></div>`)}
      </div>
      ${barOf(t, t("prompt.history"), drawn, loaded.turns === 0 ? empty : nothing)}
    </div>`;
  }

  #model(t: Words, prompt: Placed[]) {
    return html`<div class="model">
      <p class="name">${t("diagram.model")}</p>
      <div class="box" data-key="model">
        <p class="none">${t("diagram.model.is")}</p>
        <div
          class="held ${this.stage === "call" ? "now" : ""}"
          data-cue="call"
          data-source="prompt"
        >
          ${prompt.map((block) => html`<div class=${block.look} .style=${`flex: ${block.tokens}`}></div>`)}
        </div>
      </div>
    </div>`;
  }

  #reply(t: Words) {
    const { kind, trace } = this.data;
    const isWritten = kind === "sent" && this.#reached("write");
    return html`<div class="reply">
      <p class="name">${t(kind === "what-if" ? "scene.wouldReply" : "scene.reply")}</p>
      ${
        this.#reached("call")
          ? html`<p
              class="speech"
              tabindex="-1"
              data-key="reply"
              data-piece=${turnsPiece(trace.loaded.turns + 1)}
              data-cue="reply"
              data-source="model"
            >
              <span class="words" dir="auto">${excerpt(trace.reply)}</span>
            </p>`
          : html`<p class="none">${t("scene.noReply")}</p>`
      }
      ${isWritten ? html`<p class="unseen">${t("diagram.back")}</p>` : nothing}
    </div>`;
  }

  /** The picture is one stop for the Tab key, and the arrow keys move inside it. */
  #onKey(event: KeyboardEvent): void {
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    // A block that is waiting for its cue cannot take the focus.
    stop(this.shadowRoot!);
    const picture = event.currentTarget as HTMLElement;
    const stops = [...picture.querySelectorAll<HTMLElement>("[data-piece]:not([aria-hidden])")];
    const at = stops.indexOf(event.target as HTMLElement);
    stops[Math.max(0, at + step)]?.focus({ preventScroll: true });
    event.preventDefault();
  }
}

/** The words that the mock answered from are known only once it has been called. */
const unmarked = (block: Placed): Placed => ({ ...block, marks: [] });
