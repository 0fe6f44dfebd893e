import { html, nothing } from "lit";
import builtInLabs from "virtual:labs";
import { teamOf } from "../../../lib/lesson/hand-in/names.js";
import type { PackedWork } from "../../../lib/lesson/record.js";
import { points } from "../../../lib/lesson/score.js";
import type { Lab } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { offeredSteps } from "../../controller/extra-steps.js";
import { workOnLab } from "../../controller/other-labs.js";
import type { WorkOnLab } from "../../jobs/handing-in.js";
import strings from "../../kit/strings/hand-in.js";
import shellStrings from "../../kit/strings/shell.js";

const namesIn = ({ names = [] }: PackedWork["record"]) => names.filter((name) => name.trim());

/** The other labs that the student has worked on in this browser, and those that they hand in too. */
export class OtherLabs {
  #found?: WorkOnLab[];
  readonly #ticked = new Set<string>();

  constructor(private readonly changed: () => void) {}

  /** Storage is read again, because another tab may have gone on with one of the labs. */
  ticked(lab: LabController): WorkOnLab[] {
    return (this.#found ?? [])
      .filter(({ lesson }) => this.#ticked.has(lesson.id))
      .flatMap(({ lesson }) => withWork(lab, lesson));
  }

  choices(lab: LabController) {
    if (!this.#found) this.#find(lab).catch((error: unknown) => lab.messages.fail(error));
    if (!this.#found?.length) return nothing;
    const title = lab.translator(strings)("handIn.otherLabs");
    return html`<div class="stack tight" role="group" aria-label=${title}>
      <p class="soft">${title}</p>
      ${this.#found.map((other) => this.#choice(lab, other))}
    </div>`;
  }

  #choice(lab: LabController, { lesson: { id, title }, steps, work }: WorkOnLab) {
    const t = lab.translator(strings);
    const toggle = () => {
      if (!this.#ticked.delete(id)) this.#ticked.add(id);
      this.changed();
    };
    const names = namesIn(work.record);
    const isRenamed = names.length > 0 && teamOf(names) !== teamOf(namesIn(lab.work.record));
    return html`<label>
        <input type="checkbox" .checked=${this.#ticked.has(id)} @change=${toggle} />
        ${t("handIn.otherLab", { title, ...points(steps, work.record) })}
      </label>
      ${this.#ticked.has(id) && isRenamed ? html`<p class="warn">${t("handIn.otherNames", { names: names.join(" & ") })}</p>` : nothing}`;
  }

  async #find(lab: LabController): Promise<void> {
    this.#found = [];
    if (!lab.options.otherLabs) return;
    const begun = builtInLabs.filter(({ id }) => id !== lab.lesson.id && workOnLab(lab, id));
    const lessons = await Promise.all(begun.map((other) => other.load()));
    this.#found = lessons.flatMap((lesson) => withWork(lab, lesson));
    this.changed();
  }
}

function withWork(lab: LabController, lesson: Lab): WorkOnLab[] {
  const work = workOnLab(lab, lesson.id);
  if (!work || Object.keys(work.record.steps).length === 0) return [];
  return [{ lesson, work, steps: offeredSteps(lesson, lab.options, lab.translator(shellStrings)) }];
}
