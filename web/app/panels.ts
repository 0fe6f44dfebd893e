/** The panels beside the guide. Step 1 has none, so they load with the first step that does. */
import "../panels/chat/chat.js";
import "../panels/prompt/prompt.js";
import "../panels/scene/scene-panel.js";
import "../panels/settings/settings.js";
import "../panels/store/store.js";
import type { Step } from "../../lib/lesson/types.js";
import type { LabController } from "../controller/controller.js";
import diagnosis from "../features/diagnosis/diagnosis.panel-plugin.js";
import files from "../features/files/files.panel-plugin.js";
import live from "../features/live/live.panel-plugin.js";
import meaning from "../features/meaning/meaning.panel-plugin.js";
import memories from "../features/memories/memories.panel-plugin.js";
import longTerm from "../features/policies/long-term.panel-plugin.js";
import strategies from "../features/strategies/strategies.panel-plugin.js";
import { layout } from "./app.js";
import { alone, besideGuide, styles } from "./layout.js";
import { addPlugins } from "./plugins.js";

layout.loaded = { alone, besideGuide, styles };
addPlugins({ files, live, meaning, memories, longTerm, strategies, diagnosis });

/** In a step with the widget `own-code`, the student's Python makes the exchanges. */
export async function driverOf(lab: LabController, step: Step) {
  if (!step.body.some((block) => block.kind === "widget" && block.name === "own-code")) return;
  const { PythonDriver } = await import("../features/own-code/python-driver.js");
  return new PythonDriver(lab, step);
}
