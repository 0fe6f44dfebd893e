import { html, nothing } from "lit";
import { personalise } from "../../../lib/lesson/learner.js";
import { escapeMarkup } from "../../../lib/lesson/markup.js";
import type { Block, SafeHtml } from "../../../lib/lesson/types.js";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";
import { onEnter } from "../../kit/fields.js";
import { lazy } from "../../kit/lazy.js";
import { storeFact } from "../store/store-fact.js";
import strings from "../../kit/strings/guide.js";
import { lessonText } from "../../kit/reference.js";
import { widgetOf } from "./widgets.js";

function prose(lab: LabController, text: SafeHtml) {
  const { name, hobby } = lab.work.learner;
  const own = personalise(text, {
    name: escapeMarkup(name),
    hobby: escapeMarkup(hobby),
  }) as SafeHtml;
  return html`<div class="prose stack">${lessonText(own)}</div>`;
}

/** On a phone the chat is out of sight, so the reply is repeated under the button. */
function say(lab: LabController, text: string) {
  const t = lab.translator(strings);
  const { kind, trace } = lab.view.shown;
  const answered = kind === "sent" && trace.message === text;
  return html`<button class="say" @click=${() => lab.conversation.send(text)}>
      <span dir="auto">${text}</span> <span class="verb">${t("guide.send")}</span>
    </button>
    ${answered ? html`<p class="said own soft">${t("guide.reply", { reply: trace.reply })}</p>` : nothing}`;
}

function remember(lab: LabController, text: string, place: number) {
  const t = lab.translator(strings);
  const draft = lab.drafts.box(`remember.${place}`, text);
  const store = () => storeFact(lab, draft.text);
  return html`<div class="remember row">
    <textarea
      rows="2"
      dir="auto"
      aria-label=${t("guide.fact")}
      ${draftBox(draft)}
      @keydown=${onEnter(store)}
    ></textarea>
    <button class="primary" @click=${store}>${t("guide.remember")}</button>
  </div>`;
}

const withCell = lazy(() => import("../cell/code-cell.js"));

export function blockOf(lab: LabController, block: Block): unknown {
  const { learner } = lab.work;
  switch (block.kind) {
    case "prose":
      return prose(lab, block.html);
    case "say":
      return say(lab, personalise(block.text, learner));
    case "remember":
      return remember(
        lab,
        personalise(block.text, learner),
        [...lab.step.body, ...lab.step.afterwards].indexOf(block),
      );
    case "source":
      return html`<figure
        class="source"
        aria-label=${lab.translator(strings)("guide.source", { name: block.name })}
      >
        <figcaption>${block.file}</figcaption>
        <pre dir="ltr"><code>${lessonText(block.html)}</code></pre>
      </figure>`;
    case "cell":
      return withCell(
        lab,
        () => html`<memory-lab-cell .lab=${lab} .code=${block.code}></memory-lab-cell>`,
      );
    case "widget":
      return widgetOf(lab, block.name);
  }
}
