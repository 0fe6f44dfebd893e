import { html } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Unmatched, whyUnmatched } from "../../../lib/lesson/gradebook/credit.js";
import type { Gradebook } from "../../../lib/lesson/gradebook/gradebook.js";
import { resembles } from "../../../lib/lesson/hand-in/names.js";
import { labelOf, type Student } from "../../../lib/lesson/gradebook/student.js";
import { groupBy } from "../../../lib/lesson/group-by.js";
import type { Pager } from "../../kit/pager.js";
import { valueOf } from "../../kit/fields.js";
import { t } from "./translate.js";

/** Each name has the whole class to choose from, so a page has fewer names in a larger class. */
const optionsPerPage = 10_000;

/** The likely students come first, but none is chosen until the instructor does so. */
function optionsFor({ name, candidates, chosen }: Unmatched, students: Student[]) {
  const likely =
    candidates.length > 0 ? candidates : students.filter((one) => resembles(name, one.name));
  const byLabel = groupBy(new Set([...likely, ...students]), (one) => [labelOf(one)]);
  // Namesakes without an id cannot be told apart here either.
  return [...byLabel]
    .flatMap(([label, { length }]) => (length === 1 ? label : []))
    .map(
      (label) =>
        html`<option value=${label} .selected=${chosen && label === labelOf(chosen)}>
          ${label}
        </option>`,
    );
}

/** The names whose marks have gone to no one, each with a choice of the student that is meant. */
export function unmatchedList(
  book: Gradebook,
  pager: Pager,
  choose: (key: string, label: string) => void,
) {
  const students = book.rows.map(({ student }) => student);
  const { shown, controls } = pager.take(
    book.unmatched,
    t,
    Math.ceil(optionsPerPage / (students.length + 50)),
  );
  const item = (one: Unmatched) =>
    html`<li class="row">
      <p class="grow">
        <strong><bdi>${one.name}</bdi></strong
        >: ${whyUnmatched(one)}
        <bdi class="soft">${[...new Set(one.rows.map(({ file }) => file))].join(", ")}</bdi>
      </p>
      <select
        aria-label=${t("gradebook.whoIs", { name: one.name })}
        @change=${(event: Event) => choose(one.key, valueOf(event))}
      >
        <option value="" .selected=${!one.chosen}>${t("gradebook.noOne")}</option>
        ${optionsFor(one, students)}
      </select>
    </li>`;
  return html`<section class="warn stack tight" aria-labelledby="unmatched">
    <h3 id="unmatched">${t("gradebook.unmatched")}</h3>
    <p>${t("gradebook.unmatchedHelp")}</p>
    <ul class="plain long stack tight">
      ${repeat(shown, ({ key }) => key, item)}
    </ul>
    ${controls}
  </section>`;
}
