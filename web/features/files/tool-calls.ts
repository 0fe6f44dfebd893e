import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import type { ToolCall, ToolRound, Trace } from "../../../wasm/api/types.js";
import { inputOf } from "../../../lib/models/live/protocol/memory-tool.js";
import { element } from "../../kit/element.js";
import { changesOf } from "./changes.js";
import { FilesElement } from "./files-element.js";

/** Such as "view /memories". A malformed call is shown by the tool's name. */
function headline(call: ToolCall): string {
  const { command, path, old_path, new_path } = inputOf(call.arguments) as Record<string, unknown>;
  const words = [command, path, old_path, new_path].filter((word) => typeof word === "string");
  return words.join(" ").slice(0, 200).trim() || call.name;
}

/** Each call that the model made in one exchange, its result, and what it changed. */
@element("memory-lab-tool-calls")
export class ToolCalls extends FilesElement {
  @property({ attribute: false }) trace!: Trace;

  override render() {
    const { t } = this;
    const rounds = this.trace.toolRounds ?? [];
    return html`<section class="card stack tight" aria-labelledby="title">
      <h3 id="title" class="label">${t("files.calls")}</h3>
      <p class="soft">${t("files.callsAbout", { count: rounds.length + 1 })}</p>
      <ol class="plain stack">
        ${rounds.map((round, place) => round.calls.map((_, at) => this.#call(round, place, at)))}
      </ol>
    </section>`;
  }

  #call({ text, calls, results }: ToolRound, round: number, at: number) {
    const { t } = this;
    const [call, result] = [calls[at], results[at]];
    if (!call || !result) return nothing;
    const outcome = t(result.isError ? "files.errorResult" : "files.result");
    return html`<li class="call stack tight ${result.isError ? "failed" : ""}">
      ${at === 0 && text ? html`<p class="soft own" dir="auto">${text}</p>` : nothing}
      <details>
        <summary>
          ${t("files.round", { number: round + 1 })} <code dir="ltr">${headline(call)}</code>
        </summary>
        <pre role="group" aria-label=${t("files.arguments")} tabindex="0" dir="ltr">
${call.arguments}</pre>
      </details>
      <pre
        role="group"
        aria-label=${outcome}
        tabindex="0"
        dir="ltr"
        class=${result.isError ? "bad" : ""}
      >
${result.isError ? `${outcome}: ${result.content}` : result.content}</pre>
      ${changesOf(t, result.changes)}
    </li>`;
  }
}
