import { html, nothing } from "lit";
import { Pager } from "../../kit/pager.js";
import { t } from "./translate.js";

export interface Field<Row> {
  name: string;
  /** Shown in place of a long name. */
  short?: string;
  /** Without it, the column sorts the rows in the order in which they were given. */
  rank?(row: Row): number;
  cell(row: Row): unknown;
}

/** Draws a table whose headings sort it. The first field is each row's heading. */
export class Sorter {
  #by?: string;
  #descending = false;
  readonly #pager = new Pager(() => this.redraw());

  constructor(private readonly redraw: () => void) {}

  table<Row>(label: string, fields: Field<Row>[], rows: Row[]) {
    const [first, ...rest] = fields;
    const chosen = fields.find(({ name }) => name === this.#by) ?? first;
    const sorted = rows.toSorted((a, b) => (chosen?.rank?.(a) ?? 0) - (chosen?.rank?.(b) ?? 0));
    const { shown, controls } = this.#pager.take(this.#descending ? sorted.reverse() : sorted, t);
    return html`<div class="scrolls tall">
        <table class="rows" .style=${`--columns: ${fields.length}`} aria-label=${label}>
          <thead>
            <tr>
              ${fields.map((field) => this.#heading(field, field === chosen))}
            </tr>
          </thead>
          <tbody>
            ${shown.map(
              (row) =>
                html`<tr>
                  <th scope="row">${first?.cell(row)}</th>
                  ${rest.map((field) => html`<td>${field.cell(row)}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      ${controls}`;
  }

  #heading({ name, short = name }: Pick<Field<unknown>, "name" | "short">, isChosen: boolean) {
    const sort = () => {
      this.#descending = isChosen && !this.#descending;
      this.#by = name;
      this.#pager.toFirstPage();
      this.redraw();
    };
    const direction = this.#descending ? "descending" : "ascending";
    return html`<th scope="col" aria-sort=${isChosen ? direction : nothing}>
      <button class="quiet" aria-label=${name} title=${name} @click=${sort}>${short}</button>
    </th>`;
  }
}
