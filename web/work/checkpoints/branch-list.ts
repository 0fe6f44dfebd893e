import { html, nothing } from "lit";
import { noted } from "../../../lib/lesson/goals.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { MemoryAgent } from "../../../wasm/api/types.js";
import { element } from "../../kit/element.js";
import { type Branch, branchesOf } from "./branches.js";
import { countsOf, excerpt, CheckpointElement } from "./checkpoint-element.js";

@element("memory-lab-branches")
export class BranchList extends CheckpointElement {
  override render() {
    const branches = branchesOf(this.lab);
    return html`<section class="stack tight" aria-labelledby="title">
      <h3 id="title" class="label" tabindex="-1">${this.t("branches.title")}</h3>
      <ul class="plain">
        ${branches.map((branch) => html`<li class="entry">${this.#branch(branch, branches)}</li>`)}
      </ul>
    </section>`;
  }

  #branch(branch: Branch, all: Branch[]) {
    const { t } = this;
    const { record, journals } = this.lab.work;
    let agent: MemoryAgent;
    try {
      agent = journals.agent(branch.id);
    } catch (error) {
      return html`<p class="grow"><strong>${branch.name}</strong> ${sentenceOf(error)}</p>
        ${this.#deleteButton(branch)}`;
    }
    const parent = all.find(({ id }) => id === record.journals[branch.id]?.parent?.journal)?.name;
    const source = noted(agent, "opened").at(-1);
    const origin = parent
      ? t("branches.from", { parent })
      : source && t("branches.opened", { source });
    const latest = agent.shortTerm
      .turns(Math.max(0, agent.shortTerm.length - 2))
      .findLast(({ role }) => role === "user");
    return html`<div class="grow">
        <p class="excerpt" dir="auto">
          <strong>${branch.name}</strong> ${latest && `“${excerpt(latest.content, 60)}”`}
        </p>
        <p class="soft excerpt">
          ${[this.counted(countsOf(agent)), origin].filter(Boolean).join(" · ")}
        </p>
      </div>
      ${
        branch.id === this.lab.work.progress.journal
          ? html`<span class="soft">${t("branches.shown")}</span>`
          : html`${this.entryButton(t("branches.switch"), branch.name, () => this.#switch(branch))}
            ${this.#deleteButton(branch)}`
      }`;
  }

  /** A branch that is the evidence for a goal has to stay. */
  #deleteButton(branch: Branch) {
    if (this.lab.work.progress.met.some((evidence) => evidence?.journal === branch.id))
      return nothing;
    return this.entryButton(this.t("shelf.delete"), branch.name, () => this.#delete(branch));
  }

  #switch({ id, name }: Branch): void {
    this.lab.switchTo(id);
    this.lab.messages.close();
    this.lab.messages.notify({ text: this.t("branches.switched", { name }) });
  }

  #delete({ id, name }: Branch): void {
    const { lab } = this;
    const before = lab.work.pack();
    lab.work.discard(id);
    lab.save();
    const undo = async () => {
      const now = lab.work.pack();
      // This order of spreading gives the branch its old place in the list again.
      now.record.journals = { ...before.record.journals, ...now.record.journals };
      await lab.load({ record: now.record, journals: { ...before.journals, ...now.journals } });
      lab.save();
    };
    lab.messages.notify({ text: this.t("shelf.deleted", { name }), undo });
    void this.focusOn("#title");
  }
}
