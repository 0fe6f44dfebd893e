/** The blocks that a student works with: messages, facts, listings and the code cell. */
import { html, nothing } from "lit";
import { personalise } from "../../../lib/lesson/learner.js";
import { memoize } from "../../../lib/lesson/memoize.js";
import type { Block } from "../../../lib/lesson/types.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { LabController } from "../../controller/controller.js";
import { afterPaint } from "../../kit/after-paint.js";
import { isDrawn, isInView, reveal } from "../../kit/reveal.js";
import { draftBox } from "../../kit/draft-box.js";
import { onEnter } from "../../kit/fields.js";
import { lazy } from "../../kit/lazy.js";
import { storeFact } from "../store/store-fact.js";
import strings from "../../kit/strings/guide.js";
import { lessonText } from "../../kit/reference.js";
import type { TaskBlock } from "./task-parts.js";

/** What has become of this message: it is on its way, it failed, or it has a reply. */
function outcomeOf(lab: LabController, message: string) {
  const t = lab.translator(strings);
  const { pending, failure } = lab.conversation;
  const { kind, trace } = lab.view.shown;
  const line = (text: string, look = "soft") => html`<p class="said own ${look}">${text}</p>`;
  if (pending?.message === message) return line(t("guide.waiting"));
  if (failure?.message === message) return line(sentenceOf(failure.error), "bad");
  const answered = kind === "sent" && trace.message === message;
  return answered ? line(t("guide.reply", { reply: trace.reply })) : nothing;
}

/** On a phone the chat is out of sight, so the outcome is repeated under the button. */
function say(lab: LabController, text: string) {
  const send = async ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLElement;
    const revealOutcome = async () => {
      await afterPaint();
      const outcome = button.nextElementSibling;
      // The report of a live call is drawn above the button, and can push it out of view.
      const isWatched = isInView(button) || button.matches(":focus");
      if (isWatched && outcome?.matches(".said") && isDrawn(outcome)) reveal(button, outcome);
    };
    void revealOutcome();
    await lab.conversation.send(text);
    await revealOutcome();
  };
  return html`<button class="say" @click=${send}>
      <span dir="auto">${text}</span>
      <span class="verb">${lab.translator(strings)("guide.send")}</span>
    </button>
    ${outcomeOf(lab, text)}`;
}

const storedTexts = memoize(({ longTerm }) => new Set(longTerm.list().map(({ text }) => text)));

function remember(lab: LabController, text: string, place: number) {
  const t = lab.translator(strings);
  const draft = lab.drafts.box(`remember.${place}`, text);
  const isStored = storedTexts(lab.agent).has(draft.text.trim());
  const store = () => storeFact(lab, draft.text);
  return html`<div class="remember row">
    <textarea
      rows="2"
      dir="auto"
      aria-label=${t("guide.fact")}
      ${draftBox(draft)}
      @keydown=${onEnter(store)}
    ></textarea>
    ${isStored ? html`<p class="said grow soft">${t("guide.stored")}</p>` : nothing}
    <button class="primary" @click=${store}>${t("guide.remember")}</button>
  </div>`;
}

/** The core's C++ is the step's figure. The lesson's Python stands beside it as a plain listing. */
function source(lab: LabController, { name, file, html: code }: Block & { kind: "source" }) {
  const t = lab.translator(strings);
  const isPython = file.endsWith(".py");
  const listing = html`<pre dir="ltr"><code>${lessonText(code)}</code></pre>`;
  // The code often answers the prediction above it, so graded work keeps it folded until then.
  const isFolded = lab.work.awaitsPrediction;
  return html`<div
    class="source"
    role=${isPython ? "group" : "figure"}
    aria-label=${t(isPython ? "guide.pythonSource" : "guide.source", { name })}
  >
    <div class="file">${file}</div>
    ${
      isFolded
        ? html`<details>
            <summary>${t("guide.folded")}</summary>
            ${listing}
          </details>`
        : listing
    }
  </div>`;
}

const withCell = lazy(() => import("../cell/code-cell.js"));

export function taskBlockOf(lab: LabController, block: TaskBlock): unknown {
  const { learner } = lab.work;
  switch (block.kind) {
    case "say":
      return say(lab, personalise(block.text, learner));
    case "remember":
      return remember(
        lab,
        personalise(block.text, learner),
        [...lab.step.body, ...lab.step.afterwards].indexOf(block),
      );
    case "source":
      return source(lab, block);
    case "cell":
      return withCell(lab, () => html`<memory-lab-cell .lab=${lab}></memory-lab-cell>`);
  }
}
