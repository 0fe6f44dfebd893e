import { html, svg } from "lit";
import type { Hit } from "../../../wasm/api/types.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/meaning.js";

export interface MapMark extends Hit {
  /** In radians. */
  bearing: number;
}

const rings = [0, 0.25, 0.5];
const radiusOf = (cosine: number) => 22 + 112 * (1 - Math.max(cosine, -0.08)) ** 1.5;

function mark({ score, bearing }: MapMark, place: number) {
  const x = radiusOf(score) * Math.cos(bearing);
  const y = radiusOf(score) * Math.sin(bearing);
  return svg`<g class=${place === 0 ? "mark best" : "mark"} transform="translate(${x} ${y})">
    <circle r="11" /><text>${place + 1}</text></g>`;
}

/** The memories around a query, nearest first, as a picture and as a table. */
export function meaningMap(lab: LabController, marks: MapMark[]) {
  const t = lab.translator(strings);
  return html`<section class="stack tight">
    <h3>${t("map.title")}</h3>
    <p class="soft">${t("map.caption")}</p>
    <div class="map">
      <svg viewBox="-162 -162 324 324" role="img" aria-label=${t("map.picture")}>
        ${rings.map(
          (cosine) => svg`<circle class="ring" r=${radiusOf(cosine)} />
            <text class="scale" y=${9 - radiusOf(cosine)}>${cosine}</text>`,
        )}
        <g class="query">
          <rect x="-10" y="-10" width="20" height="20" rx="4" />
          <text>?</text>
        </g>
        ${marks.map(mark)}
      </svg>
      <table aria-label=${t("map.title")}>
        <thead>
          <tr>
            <th scope="col">${t("map.number")}</th>
            <th scope="col">${t("map.memory")}</th>
            <th scope="col" class="figure">${t("map.cosine")}</th>
          </tr>
        </thead>
        <tbody>
          ${marks.map(
            ({ text, score }, place) =>
              html`<tr>
                <td>${place + 1}</td>
                <td><span class="own clipped" dir="auto">${text}</span></td>
                <td class="figure">${score.toFixed(2)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}
