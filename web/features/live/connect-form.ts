import { html, nothing } from "lit";
import { query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { MemoryLabError } from "../../../wasm/api/error.js";
import { helpOn } from "../../kit/reference.js";
import { readAddress } from "../../../lib/models/live/address.js";
import { Connection } from "../../../lib/models/live/connection.js";
import { cleanKey } from "../../../lib/models/live/key.js";
import { providers, type ProviderName } from "../../../lib/models/live/providers/index.js";
import { onEnter, valueOf } from "../../kit/fields.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/live.js";
import { exposure } from "./exposure.js";
import styles from "./live.css?inline";
import { LiveSession } from "./session.js";

const knownServers: Record<ProviderName, Record<string, string>> = {
  anthropic: { Anthropic: providers.anthropic.hostedUrl },
  openai: {
    Ollama: "http://localhost:11434",
    "llama.cpp": "http://localhost:8080",
    OpenRouter: "https://openrouter.ai/api/v1",
    OpenAI: providers.openai.hostedUrl,
  },
};

/** These failures may only mean that the server has no model list that this key can read. */
const UNLISTED = ["wrong-address", "forbidden", "no-models"];

function originOf(address: string): string | undefined {
  try {
    return readAddress(address).origin;
  } catch {
    return undefined;
  }
}

/** Takes an address and a key, and checks them by asking for the server's models. Fires "connected". */
@element("memory-lab-connect")
export class ConnectForm extends LabElement {
  static override styles = styled(styles);

  @state() private problem?: MemoryLabError;
  @state() private asksForName = false;
  @state() private attempt?: Connection;
  @query("#key") private keyField!: HTMLInputElement | null;
  @query("#model") private nameField!: HTMLInputElement | null;

  override focus(): void {
    this.renderRoot.querySelector("select")?.focus();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.attempt?.forget();
  }

  override render() {
    const t = this.lab.translator(strings);
    const { provider, address } = LiveSession.of(this.lab).form;
    const names = Object.keys(providers) as ProviderName[];
    const connect = () => this.#connect();
    const origin = originOf(address);
    return html`<div class="stack">
      <label class="field">
        <span>${t("live.provider")}</span>
        <select @change=${(event: Event) => this.#setProvider(valueOf(event) as ProviderName)}>
          ${names.map((name) => html`<option value=${name} .selected=${name === provider}>${t(`live.provider.${name}`)}</option>`)}
        </select>
      </label>
      <div class="field">
        <label class="soft" for="address">${t("live.address")}</label>
        <input
          id="address"
          inputmode="url"
          dir="ltr"
          list="servers"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-describedby="baseUrl-note baseUrl-problem"
          aria-invalid=${this.problem?.field === "baseUrl"}
          .value=${live(address)}
          @input=${(event: Event) => this.#setAddress(valueOf(event))}
          @keydown=${onEnter(connect)}
        />
        <datalist id="servers">
          ${Object.entries(knownServers[provider]).map(([name, url]) => html`<option value=${url}>${name}</option>`)}
        </datalist>
        <p id="baseUrl-note" class="soft">${t(`live.addressNote.${provider}`)}</p>
        ${this.#problemWith("baseUrl")}
      </div>
      ${this.#key()} ${this.asksForName ? this.#modelName() : nothing}
      ${origin ? html`<p class="destination soft">${t("live.keyGoesTo")} <strong dir="ltr">${origin}</strong></p>` : nothing}
      ${this.#problemWith(undefined)}
      <div>
        <button class="primary" @click=${this.attempt ? () => this.attempt?.forget() : connect}>
          ${t(this.attempt ? "live.connecting" : "live.connect")}
        </button>
      </div>
    </div>`;
  }

  #key() {
    const t = this.lab.translator(strings);
    const exposed = exposure();
    if (exposed) {
      const ownTab = exposed === "opener" ? location.href : this.lab.options.ownTab;
      return html`<p class="warn">
          ${t(exposed === "opener" ? "live.openedByPage" : "live.exposed")}
          ${ownTab ? html`<a href=${ownTab} target="_blank" rel="noopener">${t("live.ownTab")}</a>` : nothing}
        </p>
        ${this.#problemWith("apiKey")}`;
    }
    return html`<div class="field">
      <label class="soft" for="key">${t("live.key")}</label>
      <input
        id="key"
        type="password"
        autocomplete="off"
        aria-describedby="apiKey-note apiKey-problem"
        aria-invalid=${this.problem?.field === "apiKey"}
        @keydown=${onEnter(() => this.#connect())}
      />
      <p id="apiKey-note" class="soft">${t("live.keyNote")}</p>
      ${this.#problemWith("apiKey")}
    </div>`;
  }

  #modelName() {
    const t = this.lab.translator(strings);
    return html`<div class="field">
      <label class="soft" for="model">${t("live.modelName")}</label>
      <input
        id="model"
        dir="ltr"
        autocomplete="off"
        spellcheck="false"
        aria-describedby="model-note"
        @keydown=${onEnter(() => this.#connect())}
      />
      <p id="model-note" class="soft">${t("live.modelNameNote")}</p>
    </div>`;
  }

  #problemWith(field: "apiKey" | "baseUrl" | undefined) {
    const { problem } = this;
    const place = ["apiKey", "baseUrl"].find((name) => name === problem?.field);
    if (!problem || place !== field) return nothing;
    return html`<div id="${field ?? "other"}-problem" class="bad stack tight" role="alert">
      <p>${problem.message}</p>
      ${problem.code === "key-refused" ? helpOn(this.lab, "key") : nothing}
    </div>`;
  }

  #setProvider(provider: ProviderName): void {
    LiveSession.of(this.lab).form.provider = provider;
    this.#setAddress(provider === "anthropic" ? providers.anthropic.hostedUrl : "");
  }

  /** A key belongs to the origin that it was pasted for. */
  #setAddress(address: string): void {
    const { form } = LiveSession.of(this.lab);
    const moved = originOf(address) !== originOf(form.address);
    form.address = address;
    this.attempt?.forget();
    if (this.problem?.code !== "key-cleared") this.problem = undefined;
    if (moved && this.keyField?.value) {
      this.keyField.value = "";
      const message = this.lab.translator(strings)("live.keyCleared");
      this.problem = new MemoryLabError("key-cleared", message, "apiKey");
    }
    this.lab.redraw();
  }

  async #connect(): Promise<void> {
    if (this.attempt) return;
    const session = LiveSession.of(this.lab);
    const { provider, address: baseUrl } = session.form;
    const apiKey = this.keyField?.value;
    if (this.keyField) this.keyField.value = "";
    this.problem = undefined;
    try {
      const connection = new Connection({ provider, baseUrl, apiKey });
      this.lab.drafts.keepOut(cleanKey(apiKey));
      this.attempt = connection;
      const models = await this.#modelsOf(connection);
      this.attempt = undefined;
      session.connect(connection, models);
      this.dispatchEvent(new Event("connected"));
    } catch (error) {
      this.attempt?.forget();
      this.attempt = undefined;
      if (!(error instanceof MemoryLabError)) throw error;
      if (error.code !== "aborted") this.problem = error;
      this.asksForName ||= UNLISTED.includes(error.code);
    }
  }

  async #modelsOf(connection: Connection): Promise<Parameters<LiveSession["connect"]>[1]> {
    const id = connection.conceal(this.nameField?.value.trim() ?? "");
    if (id) return [{ id, label: id, suggested: true }];
    const [first, ...others] = await connection.models();
    if (first) return [first, ...others];
    throw new MemoryLabError("no-models", this.lab.translator(strings)("live.noModels"));
  }
}
