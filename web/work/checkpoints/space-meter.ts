import { html, nothing } from "lit";
import { element } from "../../kit/element.js";
import { spaceOf } from "../stored/space.js";
import { CheckpointElement } from "./checkpoint-element.js";

@element("memory-lab-space")
export class SpaceMeter extends CheckpointElement {
  override render() {
    const { saved } = this.lab;
    if (saved.status.state === "blocked") return nothing;
    const { lab, percent } = spaceOf(saved);
    return html`<div class="row">
      <meter aria-label=${this.t("shelf.spaceLabel")} max="100" high="90" value=${percent}></meter>
      <p class="soft grow">
        ${this.t("shelf.space", { lab: this.sized(lab), percent })}
        ${saved.status.state === "full" ? this.t("shelf.spaceShort") : nothing}
      </p>
    </div>`;
  }
}
