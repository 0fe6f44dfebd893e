import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { LabController } from "../../controller/controller.js";
import { element } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/policies.js";
import "./crash.js";
import { curation, ranking, reading, user, writing } from "./sections.js";

const saving = (lab: LabController) => html`<memory-lab-crash .lab=${lab}></memory-lab-crash>`;
const sections = { user, writing, saving, reading, ranking, curation };
type Section = keyof typeof sections;

/** The settings of long-term memory: one section of them, or all, each folded away. */
@element("memory-lab-policies")
export class Policies extends LabElement {
  @property({ attribute: false }) section?: Section;
  /** A section that was never unfolded is not drawn. */
  @state() private opened: Section[] = [];

  override render() {
    const { lab, section } = this;
    if (section) return html`<div class="card stack tight">${sections[section](lab)}</div>`;
    const t = lab.translator(strings);
    return html`<div class="stack tight">
      ${(Object.keys(sections) as Section[]).map(
        (name) =>
          html`<details @toggle=${() => (this.opened = [...this.opened, name])}>
            <summary>${t(`section.${name}`)}</summary>
            <div class="stack tight">
              ${this.opened.includes(name) ? sections[name](lab) : nothing}
            </div>
          </details>`,
      )}
    </div>`;
  }
}

export const widgetFor = (section: Section) => (lab: LabController) =>
  html`<memory-lab-policies .lab=${lab} .section=${section}></memory-lab-policies>`;
