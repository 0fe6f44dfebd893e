import { html, nothing } from "lit";
import { afterPaint } from "./after-paint.js";
import type strings from "./strings/pages.js";
import type { Translate } from "./translate.js";

const filling = new Set<Pager>();

/** Waits until every list on the page has drawn the whole of its present page. */
export async function pagesFilled(): Promise<void> {
  do await afterPaint();
  while (filling.size > 0);
}

/** Draws a long list a page at a time. A page fills over several frames, so that none is slow. */
export class Pager {
  #page = 0;
  #drawn = 0;

  constructor(private readonly redraw: () => void) {}

  toFirstPage(): void {
    this.#page = 0;
  }

  /** The items to draw now, and the buttons that lead to the others. */
  take<Item>(items: Item[], t: Translate<typeof strings>, pageSize = 200) {
    const lastPage = Math.max(0, Math.ceil(items.length / pageSize) - 1);
    const page = (this.#page = Math.min(this.#page, lastPage));
    const [from, to] = [page * pageSize, Math.min((page + 1) * pageSize, items.length)];
    this.#drawn = Math.min(
      to - from,
      filling.has(this) ? this.#drawn : this.#drawn + Math.ceil(pageSize / 8),
    );
    if (from + this.#drawn < to) void this.#fill();

    const button = (key: "pages.previous" | "pages.next", target: number) => {
      const turn = () => {
        this.#page = target;
        this.redraw();
      };
      return html`<button class="quiet" ?disabled=${target < 0 || target > lastPage} @click=${turn}>
        ${t(key)}
      </button>`;
    };
    const controls = html`<div class="row">
      ${button("pages.previous", page - 1)}
      <span class="soft" aria-live="polite"
        >${t("pages.place", { from: from + 1, to, total: items.length })}</span
      >
      ${button("pages.next", page + 1)}
    </div>`;
    return {
      shown: items.slice(from, from + this.#drawn),
      controls: lastPage > 0 ? controls : nothing,
    };
  }

  async #fill(): Promise<void> {
    if (filling.has(this)) return;
    filling.add(this);
    await afterPaint();
    filling.delete(this);
    this.redraw();
  }
}
