import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { learnerOf, standIn } from "../../../lib/lesson/learner.js";
import { release } from "../../../lib/lesson/using.js";
import type { Core } from "../../../wasm/api/index.js";
import type { LabController } from "../../controller/controller.js";
import { LabElement } from "../../controller/lab-element.js";
import { element, styled } from "../../kit/element.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import strings from "../../kit/strings/scene.js";
import projector from "../../kit/styles/projector.css?inline";
import type { SceneData } from "../../panels/scene/data.js";
import { keyWordsOf } from "../../panels/scene/key-words.js";
import { missedTurn } from "../../panels/scene/missed-turn.js";
import "../../panels/scene/scene.js";
import styles from "./example.css?inline";

interface Script {
  told?: string;
  asked?: string;
  hasMemory?: boolean;
}

/** Plays the messages to a new agent. Memory is switched off by giving the history no budget. */
async function run(core: Core, { told, asked, hasMemory }: Script) {
  const agent = new core.MemoryAgent(hasMemory ? {} : { tokenBudget: 0 });
  try {
    const first = told ? await agent.chat(told) : undefined;
    const second = asked ? await agent.chat(asked) : undefined;
    const last = second ?? first;
    const scene: SceneData = {
      kind: last ? "sent" : "next",
      trace: last?.trace ?? agent.preview(""),
      turns: agent.shortTerm
        .turns()
        .map(({ role, content, tokens }, place) => ({ place, role, text: content, tokens })),
      memories: [],
      keyWords: keyWordsOf(core, [{ text: told ?? "" }]),
      missed: second?.trace.unanswered && missedTurn(agent, second.trace),
    };
    return { first, second, scene };
  } finally {
    release(agent);
  }
}

/** A live example of one exchange, with an agent of its own. The step keeps only the typed name. */
@element("memory-lab-example")
export class Example extends LabElement {
  static override styles = styled(styles, projector);

  @state() private result?: Awaited<ReturnType<typeof run>>;
  #script: Script = {};
  #name = standIn.name;
  #plays = 0;
  #firstRun?: Promise<void>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#name = this.#keptName;
    this.#firstRun = this.#change({});
  }

  /** The example has nothing to draw until the core has given its first picture. */
  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#firstRun;
    return super.getUpdateComplete();
  }

  get #keptName(): string {
    return learnerOf(this.lab.core, [this.lab.agent]).name;
  }

  /** Using the example is work, so it saves the step's pass, which a mere visit does not. */
  #use(change: Script): void {
    this.lab.act((agent) => {
      const isNewName = change.told && (this.#name.trim() || standIn.name) !== this.#keptName;
      // Later steps look for the student's name among the turns of the earlier ones.
      if (isNewName && !this.lab.shows("chat")) agent.shortTerm.add("user", change.told!);
    });
    void this.#change(change);
  }

  async #change(change: Script): Promise<void> {
    const script = (this.#script = { ...this.#script, ...change });
    const result = await run(this.lab.core, script).catch((error: unknown) =>
      this.lab.messages.fail(error),
    );
    if (!result || script !== this.#script) return;
    if (result.scene.kind === "sent") this.#plays++;
    this.result = result;
  }

  override render() {
    if (!this.result) return nothing;
    const t = this.lab.translator(strings);
    const { first, second, scene } = this.result;
    const { hasMemory = false } = this.#script;
    const now = !first ? "tell" : !second ? "ask" : !hasMemory ? "switch" : undefined;
    const tell = () => {
      const name = this.#name.trim() || standIn.name;
      this.#use({ told: t("example.tell", { name }), asked: undefined });
    };
    const [before, after] = t("example.tell").split("{name}");
    const lesson = second?.trace.unanswered ? !hasMemory && "forgot" : hasMemory && "knows";
    const note = (first && second && lesson) || (hasMemory ? "on" : "off");
    return html`<section class="card stack" aria-label=${t("example.title")}>
      <ol class="plain">
        <li class=${now === "tell" ? "now" : ""}>
          <div class="ask">
            <span>
              ${before}<input
                type="text"
                dir="auto"
                maxlength="40"
                aria-label=${t("example.name")}
                value=${this.#keptName}
                placeholder=${standIn.name}
                @input=${(event: Event) => (this.#name = valueOf(event))}
                @keydown=${onEnter(tell)}
              />${after}
            </span>
            <button class=${now === "tell" ? "primary" : ""} @click=${tell}>
              ${t("example.tellButton")}
            </button>
          </div>
          <p role="status" dir="auto">${first?.reply}</p>
        </li>
        <li class=${now === "ask" ? "now" : ""}>
          <div class="ask">
            ${t("example.ask")}
            <button
              class=${now === "ask" ? "primary" : ""}
              @click=${() => this.#use({ asked: t("example.ask") })}
            >
              ${t("example.askButton")}
            </button>
          </div>
          <p role="status" dir="auto"><strong>${second?.reply}</strong></p>
        </li>
        <li class=${now === "switch" ? "now" : ""}>
          <label class="ask">
            ${t("example.memory")}
            <input
              type="checkbox"
              role="switch"
              @change=${() => this.#use({ hasMemory: !this.#script.hasMemory })}
            />
          </label>
          <p role="status">${t(`example.${note}`)}</p>
        </li>
      </ol>
      <memory-lab-scene
        ?large=${this.lab.options.present}
        .lab=${this.lab}
        .data=${scene}
        .plays=${this.#plays}
      ></memory-lab-scene>
    </section>`;
  }
}

export default (lab: LabController) =>
  html`<memory-lab-example ?large=${lab.options.present} .lab=${lab}></memory-lab-example>`;
