import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { MemoryCommand, ToolResult } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";
import { reveal } from "../../kit/reveal.js";
import { element } from "../../kit/element.js";
import strings from "../../kit/strings/files.js";
import { FilesElement } from "./files-element.js";

export const wayOut = '{ "command": "view", "path": "/memories/../secrets.txt" }';

/** Runs the student's own call of the tool. One that the tool refuses meets the goal "file-call". */
export function runCall(lab: LabController, json: string): ToolResult | undefined {
  let command: MemoryCommand;
  try {
    command = JSON.parse(json) as MemoryCommand;
  } catch {
    return { content: lab.translator(strings)("files.notJson"), isError: true };
  }
  let result: ToolResult | undefined;
  lab.act((agent) => {
    result = agent.files.run(command);
    if (result.isError) agent.note("did", "file-call");
  });
  return result;
}

@element("memory-lab-call-form")
export class CallForm extends FilesElement {
  @property() call = '{ "command": "view", "path": "/memories" }';
  @state() private result?: ToolResult;

  override render() {
    const { t, result } = this;
    const call = this.lab.drafts.box("file-call", this.call);
    const outcome = t(result?.isError ? "files.errorResult" : "files.result");
    const shown =
      result &&
      html`<pre
        role="group"
        aria-label=${outcome}
        tabindex="0"
        dir="ltr"
        class=${result.isError ? "bad" : ""}
      >
${`${outcome}: ${result.content}`}</pre>`;
    return html`<div class="card stack tight">
      <label class="field">
        <span>${t("files.call")}</span>
        <textarea
          class="code"
          rows="3"
          dir="ltr"
          spellcheck="false"
          autocapitalize="off"
          ${draftBox(call)}
        ></textarea>
      </label>
      <div>
        <button class="primary" @click=${() => this.#run(call.text)}>${t("files.run")}</button>
      </div>
      <div role="status">${shown ?? nothing}</div>
    </div>`;
  }

  #run(call: string): void {
    this.result = runCall(this.lab, call);
    requestAnimationFrame(() => reveal(this.renderRoot.querySelector("button")!, this));
  }
}
