import { html, nothing } from "lit";
import type { Recall } from "../../../wasm/api/types.js";
import { helpOn } from "../../kit/reference.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/prompt.js";

/** Why a fact was recalled: its score, and the words that earned it. */
export function scoreExplanationOf(
  lab: LabController,
  { score, sharedWords }: Recall["hits"][number],
) {
  const t = lab.translator(strings);
  const working = [t("recall.score", { score: score.toFixed(2) })];
  if (sharedWords.length > 0) working.push(t("recall.shared", { words: sharedWords.join(", ") }));
  return html`<p class="working">${working.join(" · ")}</p>`;
}

const wordsNamed = 12;

/** Why a recall came back empty, when there was something to find. */
export function whyNothing(
  lab: LabController,
  { hits, searched, words, query, read, cue, threshold }: Recall,
) {
  if (read === "session-start" || (read === "lazy" && !cue)) return nothing;
  if (hits.length > 0 || searched === 0 || query === "") return nothing;
  const t = lab.translator(strings);
  const noMatch =
    words.length > 0
      ? t("recall.nothing", { words: words.slice(0, wordsNamed).join(", ") })
      : t("recall.onlyGlue");
  return html`<div class="part dropped stack tight">
    <p>${threshold ? t("recall.belowThreshold", { threshold }) : noMatch}</p>
    ${helpOn(lab, "recall")}
  </div>`;
}
