import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { resume } from "../../../lib/lesson/actions.js";
import { noted } from "../../../lib/lesson/goals.js";
import { compareAgents, isSame } from "../../../lib/transfer/comparison.js";
import type { MemoryAgent } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import { element } from "../../kit/element.js";
import { withCheckpoints } from "./with-checkpoints.js";
import type { SavedCheckpoint } from "../stored/saved-checkpoints.js";
import { LONGEST_SHOWN, openShare } from "./share-dialog.js";
import { excerpt } from "../../kit/excerpt.js";
import { countsOf, CheckpointElement, textsOf } from "./checkpoint-element.js";
import { checkpointsOf, saveCheckpoint } from "./save-checkpoint.js";

/** How far the student has come. It is noted in the journal, so it survives a reload but not a reset. */
interface Progress {
  entry?: SavedCheckpoint;
  /** The journal of the agent that was thrown away. */
  thrown?: string;
  stagesDone: number;
}

function progressIn(lab: LabController): Progress {
  const [id = "", stagesDone = "0", thrown] =
    noted(lab.agent, "checkpoint").at(-1)?.split(" ") ?? [];
  const entry = checkpointsOf(lab).get(id);
  return entry ? { entry, thrown, stagesDone: Number(stagesDone) } : { stagesDone: 0 };
}

function mark(agent: MemoryAgent, { entry, stagesDone, thrown }: Progress): MemoryAgent {
  agent.note("checkpoint", [entry?.id, stagesDone, thrown].join(" "));
  return agent;
}

function save(lab: LabController): void {
  const entry = saveCheckpoint(lab, textsOf(lab)("resume.name"), lab.agent.saveState());
  lab.act((agent) => mark(agent, { entry, stagesDone: 1 }));
}

function throwAway(lab: LabController): void {
  const progress = { ...progressIn(lab), stagesDone: 2, thrown: lab.work.progress.journal };
  lab.replaceAgent(mark(new lab.core.MemoryAgent(), progress));
  lab.messages.announce(textsOf(lab)("resume.thrown"));
}

function load(lab: LabController): void {
  const progress = { ...progressIn(lab), stagesDone: 3 };
  if (!progress.entry) return;
  const { turns, facts } = countsOf(lab.agent);
  const blank = lab.replaceAgent(mark(resume(lab.core, progress.entry.checkpoint), progress));
  if (turns + facts === 0) lab.work.discard(blank);
  lab.save();
  lab.messages.announce(textsOf(lab)("resume.loaded"));
}

const stages = [
  { label: "resume.save", run: save },
  { label: "resume.throw", run: throwAway },
  { label: "resume.load", run: load },
] as const;

export function press(lab: LabController): void {
  for (const { run } of stages) run(lab);
}

@element("memory-lab-resume")
export class Resume extends CheckpointElement {
  override render() {
    const { lab, t } = this;
    const { entry, thrown = "", stagesDone } = progressIn(lab);
    const take = () => withCheckpoints(lab, (dialogs) => dialogs.openImportForm(lab));
    const loaded = stagesDone === stages.length;
    return html`<div class="card stack">
      <ol class="plain stack tight stages">
        ${stages.map((stage, place) => this.#stage(stage, place, stagesDone))}
      </ol>
      ${stagesDone === 2 ? html`<p class="warn">${t("resume.thrown")}</p>` : nothing}
      ${entry && loaded ? guard([entry.id, thrown], () => this.#comparison(entry, thrown)) : nothing}
      ${entry ? guard([entry.id], () => this.#json(entry)) : nothing}
      ${
        loaded || (lab.work.progress.met[0] && stagesDone !== 2)
          ? html`<div class="row">
              <button @click=${this.#give}>${t("resume.give")}</button>
              <button @click=${take}>${t("resume.take")}</button>
            </div>`
          : nothing
      }
    </div>`;
  }

  /** What is given is always the student's own agent, even while their partner's is shown. */
  #give(): void {
    const { lab, t } = this;
    const agent = lab.work.ownAgentOf(lab.step.id) ?? lab.agent;
    const which = agent === lab.agent ? "resume.givenPresent" : "resume.givenOwn";
    openShare(lab, {
      name: lab.step.title,
      text: agent.saveState(),
      title: t("resume.givenTitle"),
      about: t(which, { counts: this.counted(countsOf(agent)) }),
    });
  }

  /** Saving again is always allowed, and it restarts the three stages. */
  #stage({ label, run }: (typeof stages)[number], place: number, stagesDone: number) {
    const allowed = place === stagesDone || (place === 0 && stagesDone !== 2);
    const press = () => {
      if (!allowed) return;
      try {
        run(this.lab);
      } catch (error) {
        this.lab.messages.fail(error);
      }
      void this.focusOn("button.primary");
    };
    return html`<li class=${place < stagesDone ? "done" : ""}>
      ${place < stagesDone ? html`<span class="unseen">${this.t("resume.done")}</span>` : nothing}
      <button
        class=${place === stagesDone ? "primary" : ""}
        aria-disabled=${!allowed}
        @click=${press}
      >
        ${this.t(label)}
      </button>
    </li>`;
  }

  #json({ checkpoint }: SavedCheckpoint) {
    const label = this.t("resume.json");
    return html`<details>
      <summary>${label}</summary>
      <pre role="group" aria-label=${label} tabindex="0" dir="ltr">
${excerpt(checkpoint, LONGEST_SHOWN)}</pre>
    </details>`;
  }

  /** The agent that was thrown away, beside the new one as it was when it had just been loaded. */
  #comparison({ checkpoint }: SavedCheckpoint, thrown: string) {
    const { lab, t } = this;
    if (!lab.work.record.journals[thrown]) return nothing;
    const fresh = lab.core.MemoryAgent.loadState(checkpoint);
    const comparison = compareAgents(lab.work.journals.agent(thrown), fresh);
    fresh.dispose();
    const rows = (["turns", "facts", "settings"] as const).map((what) => {
      const { shared, only } = comparison[what];
      const verdict = isSame(comparison[what]) ? "same" : "different";
      return html`<tr>
        <th scope="row">${t(`sideBySide.${what}`)}</th>
        <td>${shared + only[0].length}</td>
        <td>
          ${shared + only[1].length},
          <span class="verdict ${verdict}">${t(`sideBySide.${verdict}`)}</span>
        </td>
      </tr>`;
    });
    return html`<table aria-label=${t("resume.comparison")}>
      <tr>
        <td></td>
        <th scope="col">${t("resume.old")}</th>
        <th scope="col">${t("resume.new")}</th>
      </tr>
      ${rows}
    </table>`;
  }
}

export default (lab: LabController) => html`<memory-lab-resume .lab=${lab}></memory-lab-resume>`;
