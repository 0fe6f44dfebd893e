import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import type { CrashLoss } from "../../../wasm/api/types.js";
import { savePolicies } from "../../../wasm/generated/constants.js";
import { configure } from "../../panels/settings/configure.js";
import { choiceField } from "../../kit/labelled-fields.js";
import type { LabController } from "../../controller/controller.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/policies.js";

const delays = ["1000", "5000"] as const;
const textsNamed = 5;

/** Crashing is noted in the journal, so that a goal can ask for it and its result outlives a reload. */
export function crash(lab: LabController): void {
  lab.act((agent) => agent.note("did", "crash"));
}

/** The save policy, and what each policy would lose if the power went. Nothing real is lost. */
@element("memory-lab-crash")
export class Crash extends LabElement {
  @state() private delay: string = delays[0];

  /** This is true until the journal changes, because the figures would then be out of date. */
  get #justCrashed(): boolean {
    const { journal } = this.lab.agent;
    const last = journal.text(Math.max(0, journal.length - 1)) || "{}";
    const { name, value } = JSON.parse(last) as { name?: string; value?: string };
    return name === "did" && value === "crash";
  }

  override render() {
    const { lab } = this;
    const t = lab.translator(strings);
    const { save } = lab.agent.simulateCrash();
    return html`<div class="stack tight">
      <div class="row">
        ${choiceField(
          t("save.label"),
          save,
          savePolicies.map((policy) => [policy, t(`save.${policy}`)] as const),
          (to) => configure(lab, { save: to }),
        )}
        ${choiceField<string>(
          t("crash.when"),
          this.delay,
          delays.map((delay) => [delay, t("crash.delay", { count: Number(delay) / 1000 })]),
          (to) => (this.delay = to),
        )}
      </div>
      <p class="soft">${t(`save.${save}.about`)}</p>
      <div class="row">
        <button @click=${() => crash(lab)}>${t("crash.now")}</button>
        <span class="soft grow">${t("crash.safe")}</span>
      </div>
      <div aria-live="polite">${this.#justCrashed ? this.#losses(save) : nothing}</div>
    </div>`;
  }

  #losses(own: CrashLoss["save"]) {
    const { agent } = this.lab;
    const t = this.lab.translator(strings);
    const texts = new Map(agent.longTerm.list({ status: "all" }).map(({ id, text }) => [id, text]));
    const rows = savePolicies.map((save) => {
      const { diskWrites, lost } = agent.simulateCrash({ save, afterMs: Number(this.delay) });
      const named = lost.slice(0, textsNamed).map((id) => texts.get(id) ?? t("crash.forgetting"));
      if (lost.length > textsNamed)
        named.push(t("crash.more", { count: lost.length - textsNamed }));
      return html`<tr>
        <th scope="row">${t(`save.${save}`)} ${save === own ? t("crash.own") : nothing}</th>
        <td>${diskWrites}</td>
        <td>
          ${lost.length === 0 ? t("crash.nothing") : named.map((text) => html`<p class="own" dir="auto">${text}</p>`)}
        </td>
      </tr>`;
    });
    return html`<table aria-label=${t("crash.table")}>
      <tr>
        <th scope="col">${t("crash.policy")}</th>
        <th scope="col">${t("crash.writes")}</th>
        <th scope="col">${t("crash.lost")}</th>
      </tr>
      ${rows}
    </table>`;
  }
}
