import { MemoryLabError } from "../../../wasm/api/error.js";
import { readAddress } from "./address.js";
import { failure } from "./protocol/failure.js";
import { cleanKey, isSecret, withoutKey } from "./key.js";
import { wholeNumber } from "./meter.js";
import type { ListedModel, Provider } from "./protocol/provider.js";
import { providers, type ProviderName } from "./providers/index.js";
import { Transport } from "./transport.js";

const MOST_MODELS = 5000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface ConnectionOptions {
  provider: ProviderName;
  /** May be left out for a server of your own that needs none. */
  apiKey?: string;
  /** Left out, it is the provider's hosted API. */
  baseUrl?: string;
  /** How long the server may stay silent. Two minutes unless given. */
  timeoutMs?: number;
}

/** A key, bound for life to one server. Another server takes another connection. */
export class Connection {
  readonly provider: Provider;
  readonly #baseUrl: string;
  readonly #silenceMs: number;
  readonly #forgotten = new AbortController();
  #key: string;

  constructor({ provider, apiKey, baseUrl, timeoutMs = 120_000 }: ConnectionOptions) {
    if (!Object.hasOwn(providers, provider)) {
      const names = Object.keys(providers).join(" or ");
      throw new MemoryLabError("invalid-argument", `The provider must be ${names}.`, "provider");
    }
    this.provider = providers[provider];
    const { hostedUrl } = this.provider;
    this.#baseUrl = this.provider.baseUrl(readAddress(baseUrl ?? hostedUrl));
    this.#silenceMs = Math.min(wholeNumber(timeoutMs, "timeoutMs"), LONGEST_TIMER_MS);
    this.#key = cleanKey(apiKey);
    if (this.#key === "" && this.#baseUrl === hostedUrl) {
      throw new MemoryLabError("invalid-key", "This server needs a key. Paste yours.", "apiKey");
    }
    if (isSecret(this.#key) && this.#baseUrl.toLowerCase().includes(this.#key.toLowerCase())) {
      const message = "The address holds your key. Take it out of the address.";
      throw new MemoryLabError("invalid-address", message, "baseUrl");
    }
  }

  get baseUrl(): string {
    return this.#baseUrl;
  }

  /** Drops the key and stops every call that is under way. */
  forget(): void {
    this.#forgotten.abort();
    this.#key = "";
  }

  /** Text from the server, made safe to show and to store. */
  conceal(text: string): string {
    return isSecret(this.#key) ? withoutKey(text, this.#key) : text;
  }

  /** Runs one call to the server. Whatever goes wrong comes out as one of our failures. */
  async call<Result>(work: (wire: Transport) => Promise<Result>, signal?: AbortSignal) {
    if (this.#forgotten.signal.aborted) throw failure("key-forgotten");
    const wire = new Transport({
      baseUrl: this.#baseUrl,
      key: () => this.#key,
      signals: [signal, this.#forgotten.signal],
      silenceMs: this.#silenceMs,
    });
    try {
      const result = await work(wire);
      wire.signal.throwIfAborted();
      return result;
    } catch (thrown) {
      throw wire.explain(thrown);
    } finally {
      wire.close();
    }
  }

  /** What the server offers, in its own order. */
  models(signal?: AbortSignal): Promise<ListedModel[]> {
    return this.call(async (wire) => {
      const byId = new Map<string, ListedModel>();
      let seen = 0;
      for await (const { id, label, suggested } of this.provider.models(wire)) {
        byId.set(id, { id: this.conceal(id), label: this.conceal(label), suggested });
        // A server that ignores paging would repeat its first page for ever.
        if (++seen > Math.min(2 * byId.size, MOST_MODELS)) break;
      }
      if (byId.size === 0 && !wire.answer?.isJson) throw wire.explain();
      return [...byId.values()];
    }, signal);
  }
}
