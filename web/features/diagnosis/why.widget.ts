import { html } from "lit";
import { firstGuess } from "../../../lib/lesson/first-guess.js";
import type { LabController } from "../../controller/controller.js";
import { whyButton } from "./buttons.js";
import { applyAndAsk } from "./finding.js";

export async function press(lab: LabController): Promise<void> {
  const { said, question } = firstGuess(lab.core, lab.agent);
  const change = lab.agent.experiments.whyForgotten(said, question).findings[0]?.change;
  if (change) await applyAndAsk(lab, change);
}

export default (lab: LabController) => html`<div>${whyButton(lab, "primary")}</div>`;
