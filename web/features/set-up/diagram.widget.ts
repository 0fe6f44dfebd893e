import { html } from "lit";
import type { LabController } from "../../controller/controller.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/guide.js";
import parts from "../../kit/styles/parts.css?inline";
import styles from "./diagram.css?inline";

/** One exchange, drawn in text so that it reflows, translates and can be read aloud. */
@element("memory-lab-diagram")
export class Diagram extends LabElement {
  static override styles = styled(parts, styles);

  override render() {
    const t = this.lab.translator(strings);
    const arrow = html`<span class="arrow" aria-hidden="true">→</span>`;
    const source = (kind: string, name: "long" | "short" | "message") =>
      html`<p class="node ${kind}">
        <strong>${t(`diagram.${name}`)}</strong> ${t(`diagram.${name}.gives`)}
      </p>`;
    return html`<figure class="card" aria-label=${t("diagram.title")}>
      <div class="sources">
        ${source("memory", "long")} ${source("turn", "short")} ${source("message", "message")}
      </div>
      ${arrow}
      <p class="node">
        <strong>${t("diagram.prompt")}</strong>
        <span class="stripes"
          ><i class="memory"></i><i class="turn"></i><i class="turn"></i><i class="message"></i
        ></span>
        ${t("diagram.prompt.is")}
      </p>
      ${arrow}
      <p class="node model"><strong>${t("diagram.model")}</strong> ${t("diagram.model.is")}</p>
      <figcaption class="soft">${t("diagram.back")}</figcaption>
    </figure>`;
  }
}

export default (lab: LabController) => html`<memory-lab-diagram .lab=${lab}></memory-lab-diagram>`;
