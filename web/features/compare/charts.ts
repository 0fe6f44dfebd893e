import { html, svg } from "lit";

export interface Point {
  x: number;
  y: number;
  label: string;
  open: () => void;
}

export interface Chart {
  title: string;
  /** Screen readers read this in place of the drawing. */
  description: string;
  xTitle: string;
  /** There is one series for each approach, numbered from 1 as in the legend. */
  series: Point[][];
  names: string[];
  picked: number;
}

const plot = { left: 48, right: 362, top: 14, bottom: 200 };
const badgeWidth = 17;

/** Whole, round steps from 0 to at least `most`. */
function ticksTo(most: number): number[] {
  const rough = Math.max(1, most / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, n) => n * step);
}

const short = new Intl.NumberFormat("en", { notation: "compact" });

interface Place {
  x: number;
  y: number;
}

/** For each point, the nearest free place for its number, in a column to its right. */
function besides(points: Place[]): Place[] {
  const taken: Place[] = [];
  const isFree = (place: Place) =>
    place.y >= plot.top - 4 &&
    place.y <= plot.bottom &&
    [...taken, ...points].every(({ x, y }) => Math.hypot(x - place.x, y - place.y) >= badgeWidth);
  for (const { x, y } of points) {
    const beside = { x: x + 26, y };
    const column = Array.from({ length: 2 * (plot.bottom - plot.top) }, (_, step) => ({
      ...beside,
      y: y + Math.ceil(step / 2) * (step % 2 ? 1 : -1),
    }));
    taken.push(column.find(isFree) ?? beside);
  }
  return taken;
}

/** Each series as a line through its points, with its number beside the last. */
export function chartOf({ title, description, xTitle, series, names, picked }: Chart) {
  const all = series.flat();
  const xTicks = ticksTo(Math.max(0, ...all.map((point) => point.x)));
  const yTicks = ticksTo(Math.max(0, ...all.map((point) => point.y)));
  const x = (value: number) => plot.left + ((plot.right - plot.left) * value) / xTicks.at(-1)!;
  const y = (value: number) => plot.bottom - ((plot.bottom - plot.top) * value) / yTicks.at(-1)!;
  const ends = series.map((points) => points.at(-1) ?? { x: 0, y: 0, open: undefined });
  const tips = ends.map((end) => ({ x: x(end.x), y: y(end.y) }));
  const badges = besides(tips);

  const line = (points: Point[], place: number) => svg`<g class=${place === picked ? "picked" : ""}>
    <polyline points=${points.map((point) => `${x(point.x)},${y(point.y)}`).join(" ")} />
    ${points.map(
      (point) => svg`<circle class="dot" cx=${x(point.x)} cy=${y(point.y)}
        r=${points.length > 1 ? 2 : 4} @click=${point.open}><title>${point.label}</title></circle>`,
    )}</g>`;
  const badge = (at: Place, place: number) =>
    svg`<g class="badge ${place === picked ? "picked" : ""}" @click=${ends[place]?.open}>
      <title>${names[place]}</title>
      <line x1=${tips[place]?.x} y1=${tips[place]?.y} x2=${at.x - 8} y2=${at.y} />
      <circle cx=${at.x} cy=${at.y} r="8" /><text x=${at.x} y=${at.y + 4}>${place + 1}</text></g>`;

  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg viewBox="0 0 400 240" role="img" aria-label=${description}>
      ${yTicks.map(
        (tick) => svg`<line x1=${plot.left} x2=${plot.right} y1=${y(tick)} y2=${y(tick)} />
          <text class="y" x=${plot.left - 8} y=${y(tick) + 4}>${short.format(tick)}</text>`,
      )}
      ${xTicks.map((tick) => svg`<text x=${x(tick)} y="219">${short.format(tick)}</text>`)}
      <text x=${(plot.left + plot.right) / 2} y="236">${xTitle}</text>
      ${series.map((points, place) => (place === picked ? "" : line(points, place)))}
      ${line(series[picked] ?? [], picked)} ${badges.map(badge)}
    </svg>
  </figure>`;
}

/** Draws the legend, which says what each number on the charts stands for. */
export function legendOf(label: string, names: string[], picked: number) {
  return html`<ol class="key plain row" aria-label=${label}>
    ${names.map(
      (name, place) =>
        html`<li class=${place === picked ? "picked" : ""}><span>${place + 1}</span> ${name}</li>`,
    )}
  </ol>`;
}
