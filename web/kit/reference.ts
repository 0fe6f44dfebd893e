import { html, nothing } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { SafeHtml } from "../../lib/lesson/types.js";
import type { LabContext } from "./lab-context.js";
import strings from "./strings/shell.js";

export const lessonText = (text: SafeHtml) => unsafeHTML(text);

function entries(list: { title: string; html: SafeHtml }[]) {
  return html`<div class="stack">
    ${list.map(
      (entry) =>
        html`<section>
          <h3>${entry.title}</h3>
          ${lessonText(entry.html)}
        </section>`,
    )}
  </div>`;
}

export function openGlossary(lab: LabContext): void {
  const terms = lab.lesson.glossary.map(({ term, html }) => ({ title: term, html }));
  lab.messages.open({
    title: lab.translator(strings)("shell.glossary"),
    body: () => entries(terms),
  });
}

export function openTerm(lab: LabContext, index: number): void {
  const entry = lab.lesson.glossary[index];
  if (entry) lab.messages.open({ title: entry.term, body: () => lessonText(entry.html) });
}

export function openHelp(lab: LabContext): void {
  const topics = Object.values(lab.lesson.help);
  lab.messages.open({ title: lab.translator(strings)("shell.help"), body: () => entries(topics) });
}

/** Draws one topic of the lesson's help, for use beside the problem that it explains. */
export function helpOn(lab: LabContext, topic: string) {
  const help = lab.lesson.help[topic];
  if (!help) return nothing;
  return html`<details>
    <summary>${lab.translator(strings)("shell.help")}: ${help.title}</summary>
    <div class="soft">${lessonText(help.html)}</div>
  </details>`;
}
