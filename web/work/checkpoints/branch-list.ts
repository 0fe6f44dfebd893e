import { html, nothing } from "lit";
import { property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { noted } from "../../../lib/lesson/goals.js";
import { memoize } from "../../../lib/lesson/memoize.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { MemoryAgent } from "../../../wasm/api/types.js";
import { element } from "../../kit/element.js";
import {
  type Branch,
  branchesOf,
  deleteBranch,
  provesGoal,
  stepTitle,
} from "../stored/branches.js";
import { excerpt } from "../../kit/excerpt.js";
import { countsOf, CheckpointElement } from "./checkpoint-element.js";

/** Only the newest facts are searched for a name, since a store can be large. */
const FACTS_SEARCHED = 40;

const newestFacts = memoize((agent) => agent.longTerm.list().slice(-FACTS_SEARCHED));

/** The branches of some steps, each to switch to or delete. */
@element("memory-lab-branches")
export class BranchList extends CheckpointElement {
  /** Without these, it lists the branches of the open step. */
  @property({ attribute: false }) steps?: string[];

  override render() {
    const { lab, steps } = this;
    const branches = (steps ?? [lab.step.id]).flatMap((step) => branchesOf(lab, step));
    return html`<section class="stack tight" aria-labelledby="title">
      <h3 id="title" class="label" tabindex="-1">
        ${this.t(steps ? "branches.all" : "branches.title")}
      </h3>
      <ul class="plain">
        ${repeat(
          branches,
          ({ id }) => id,
          (branch) => html`<li class="entry">${this.#branch(branch, branches)}</li>`,
        )}
      </ul>
    </section>`;
  }

  #branch(branch: Branch, all: Branch[]) {
    const { lab, t } = this;
    const { record, journals, progress } = lab.work;
    const step = stepTitle(lab, branch.step);
    const name = this.steps ? t("branches.ofStep", { name: branch.name, step }) : branch.name;
    const isShown = branch.id === progress.journal;
    const isProof = provesGoal(record, branch);
    const remove = async () => {
      await deleteBranch(lab, branch);
      await this.focusOn("#title");
    };
    const deleteButton = isProof ? nothing : this.deleteButton(name, remove);
    let agent: MemoryAgent;
    try {
      agent = journals.agent(branch.id);
    } catch (error) {
      return html`<p class="grow"><strong>${name}</strong> ${sentenceOf(error)}</p>
        ${deleteButton}`;
    }
    const latest = agent.shortTerm
      .turns(Math.max(0, agent.shortTerm.length - 2))
      .findLast(({ role }) => role === "user");
    const about = [
      this.counted(countsOf(agent)),
      this.steps && this.sized(journals.text(branch.id).length),
      ...this.#origin(branch, agent, all),
      isProof && t("branches.proof"),
    ];
    return html`<div class="grow">
        <p class="excerpt" dir="auto">
          <strong>${name}</strong> ${latest && `“${excerpt(latest.content, 60)}”`}
        </p>
        <p class="soft excerpt">${about.filter(Boolean).join(" · ")}</p>
      </div>
      <div>
        ${
          isShown
            ? html`<span class="soft">${t("branches.shown")}</span>`
            : this.entryButton(t("branches.switch"), name, () => this.#switch(branch))
        }
        ${isShown && !this.steps ? nothing : deleteButton}
      </div>`;
  }

  /** Says whose the branch is, and where it came from. */
  #origin({ id }: Branch, agent: MemoryAgent, all: Branch[]) {
    const { lab, t } = this;
    const entry = lab.work.record.journals[id];
    const parent = all.find(({ id }) => id === entry?.parent?.journal)?.name;
    const source = entry?.source ?? noted(agent, "opened").at(-1);
    const name = newestFacts(agent)
      .flatMap(({ text }) => lab.core.statementsIn(text))
      .findLast(({ attribute, negated }) => attribute === "name" && !negated)?.value;
    return [
      source ? t("branches.opened", { source }) : t("branches.own"),
      parent && t("branches.from", { parent }),
      name && t("branches.knows", { name }),
    ];
  }

  async #switch({ id, step, name }: Branch): Promise<void> {
    const { lab } = this;
    const target = lab.steps.find(({ id }) => id === step);
    if (!target) return lab.messages.fail(this.t("stored.stepAbsent"));
    if (target !== lab.step && !(await lab.open(target))) return;
    lab.switchTo(id);
    lab.messages.close();
    lab.messages.notify({ text: this.t("branches.switched", { name }) });
  }
}
