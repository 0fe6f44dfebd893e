import { html } from "lit";
import { asPackedWork } from "../../../lib/lesson/record-schema.js";
import { parseJson } from "../../../lib/transfer/base/json-text.js";
import { readLink } from "../../../lib/transfer/link.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/embed.js";
import { contentsOf, openWork } from "../../work/stored/open-work.js";

/**
 * Opens the work that the page's address holds, and asks first if that would replace other work.
 */
export async function openWorkLink(lab: LabController): Promise<void> {
  const t = lab.translator(strings);
  const link = location.href;
  history.replaceState(history.state, "", link.replace(/#.*/s, ""));
  const work = asPackedWork(parseJson(readLink(link)?.text ?? ""));
  const labs = new Map([[work.record.lab, { work }]]);
  contentsOf(lab, labs);
  if (!lab.saved.loaded) return void (await openWork(lab, labs, "link"));

  const replace = () => {
    lab.messages.close();
    void openWork(lab, labs, "link");
  };
  lab.messages.open({
    title: t("embed.arrived"),
    body: () =>
      html`<div class="stack">
        <p>${t("embed.twoWorks")}</p>
        <div class="row">
          <button class="primary" @click=${replace}>${t("embed.useLink")}</button>
          <button @click=${() => lab.messages.close()}>${t("embed.keepSaved")}</button>
        </div>
      </div>`,
  });
}
