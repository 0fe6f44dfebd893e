import { html, nothing } from "lit";
import { property, state } from "lit/decorators.js";
import type { Trace } from "../../../wasm/api/types.js";
import { partOf } from "../../panels/prompt/parts.js";
import { element, styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/compare.js";
import parts from "../../kit/styles/parts.css?inline";
import "./chart.js";
import type { ChartData, Point } from "./chart.js";
import { costOf, dollars, pricedChats } from "./cost.js";
import { markerOf } from "./markers.js";
import { priceFields, pricesOf } from "./price-fields.js";
import type { Entry } from "./run-trials.js";
import styles from "./results.css?inline";

const mostPoints = 50;

/** The choices are evenly spaced, and always include the last one. */
function thinned<Item>(items: Item[]): Item[] {
  const every = Math.ceil(items.length / mostPoints);
  return items.filter((_, place) => (items.length - 1 - place) % every === 0);
}

/** The charts and tables of one comparison, and the prompt behind whichever point is opened. */
@element("memory-lab-results")
export class Results extends LabElement {
  static override styles = styled(parts, styles);

  @property({ attribute: false }) entries: Entry[] = [];
  @state() private picked = 2;
  @state() private opened?: { title: string; trace: Trace };

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has("entries")) this.opened = undefined;
    this.picked = Math.min(this.picked, this.entries.length - 1);
  }

  override render() {
    const t = this.lab.translator(strings);
    const chart = (title: string, xTitle: string, points: Point[][]) => {
      const data: ChartData = {
        title,
        xTitle,
        description: t("trial.chartNote", { title }),
        keyTitle: t("trial.key"),
        series: this.entries.map(({ name }, place) => ({ name, points: points[place]! })),
        picked: this.picked,
      };
      return html`<memory-lab-chart .data=${data}></memory-lab-chart>`;
    };
    const perTurn = this.entries.map((entry, place) => this.#turnPoints(entry, place));
    const totals = this.entries.map(({ name, trial, result }, place) => {
      const message = trial.questions?.[0]?.question ?? "";
      const open = () => this.#open(place, trial.turns.length, message);
      return [{ x: result.spent, y: result.answerable, label: name, open }];
    });
    return html`<div class="stack">
      <div class="pair">
        ${chart(t("trial.perTurn"), t("trial.turn"), perTurn)}
        ${chart(t("trial.tradeOff"), t("trial.spent"), totals)} ${this.#totals()}
        ${this.#questions()}
      </div>
      ${priceFields(this.lab)} ${this.#turnTable(perTurn)} ${this.#prompt()}
    </div>`;
  }

  #turnPoints({ name, trial, result }: Entry, place: number): Point[] {
    const t = this.lab.translator(strings);
    return thinned(result.sent).map(({ turn, tokens }) => ({
      x: turn + 1,
      y: tokens,
      label: t("trial.pointAt", { name, turn: turn + 1, tokens }),
      open: () => this.#open(place, turn, trial.turns[turn]?.content ?? ""),
    }));
  }

  #totals() {
    const t = this.lab.translator(strings);
    const prices = pricesOf(this.lab);
    const row = ({ name, trial, result }: Entry, place: number) => {
      const cost = prices && costOf(result.sent, prices);
      const pick = () => Object.assign(this, { picked: place, opened: undefined });
      const overspent = trial.approach === "given" && result.overBudget > 0;
      return html`<tr>
        <th scope="row">
          <button class="quiet" aria-pressed=${place === this.picked} @click=${pick}>
            ${markerOf(place)} ${place + 1}. ${name}
          </button>
        </th>
        <td>${result.spent.toLocaleString("en")} ${overspent ? t("trial.overBudget") : nothing}</td>
        <td>${t("trial.outOf", { right: result.answerable, count: result.asked.length })}</td>
        <td>
          ${
            cost &&
            html`${dollars(cost.cached)} <span class="soft">(${dollars(cost.uncached)})</span>`
          }
        </td>
      </tr>`;
    };
    const chats = pricedChats.toLocaleString("en");
    const titles = ["trial.approach", "trial.spent", "trial.answerable", "trial.cost"] as const;
    return html`<table aria-label=${t("trial.tradeOff")}>
      <tr>
        ${titles.map((title) => html`<th scope="col">${t(title, { chats })}</th>`)}
      </tr>
      ${this.entries.map(row)}
    </table>`;
  }

  #questions() {
    const t = this.lab.translator(strings);
    const { name, trial, result } = this.entries[this.picked]!;
    if (!trial.questions?.length) return html`<p class="warn">${t("trial.noQuestions")}</p>`;
    const title = t("trial.questionsOf", { name });
    return html`<div class="stack tight">
      <h3>${title}</h3>
      <div class="scrolls">
        <table aria-label=${title}>
          ${trial.questions.map(({ question }, place) => {
            const open = () => this.#open(this.picked, trial.turns.length, question);
            return html`<tr>
              <td><button class="quiet" dir="auto" @click=${open}>${question}</button></td>
              <td>${t(result.asked[place]?.right ? "trial.right" : "trial.wrong")}</td>
            </tr>`;
          })}
        </table>
      </div>
    </div>`;
  }

  #turnTable(series: Point[][]) {
    const t = this.lab.translator(strings);
    const cell = (point?: Point) =>
      html`<td>
        <button class="quiet" aria-label=${point?.label ?? ""} @click=${point?.open}>
          ${point?.y}
        </button>
      </td>`;
    return html`<details>
      <summary>${t("trial.perTurn")}</summary>
      <div class="scrolls">
        <table aria-label=${t("trial.perTurn")}>
          <tr>
            <th scope="col">${t("trial.turn")}</th>
            ${this.entries.map(({ name }) => html`<th scope="col">${name}</th>`)}
          </tr>
          ${series[0]?.map(
            ({ x }, row) =>
              html`<tr>
                <th scope="row">${x}</th>
                ${series.map((points) => cell(points[row]))}
              </tr>`,
          )}
        </table>
      </div>
    </details>`;
  }

  #prompt() {
    if (!this.opened) return nothing;
    const { title, trace } = this.opened;
    return html`<section class="card stack tight" aria-labelledby="opened">
      <h3 id="opened" tabindex="-1">${title}</h3>
      <ol class="plain stack tight">
        ${trace.parts.map((part) => partOf(this.lab, { kind: "sent", trace }, part))}
      </ol>
      <p class="label">${this.lab.translator(strings)("trial.reply")}</p>
      <p class="own" dir="auto">${trace.reply}</p>
    </section>`;
  }

  #open(place: number, turn: number, message: string): void {
    const { name, trial } = this.entries[place]!;
    this.picked = place;
    this.opened = {
      title: this.lab.translator(strings)("trial.prompt", { name, turn: turn + 1 }),
      trace: this.lab.core.trials.prompt(trial, turn, message),
    };
    this.dispatchEvent(new Event("opened"));
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>("#opened")?.focus(),
    );
  }
}
