import { html } from "lit";
import { asPackedWork } from "../../../lib/lesson/record-schema.js";

import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { readWorkLinkJob } from "../../jobs/linking.js";
import strings from "../../kit/strings/embed.js";
import { contentsOf, openWork } from "../../work/stored/open-work.js";

/** A link this long may unpack to many times its length. */
const longLink = 20_000;

/**
 * Opens the work that the page's address holds, and asks first if that would replace other work.
 */
export async function openWorkLink(lab: LabController): Promise<void> {
  const t = lab.translator(strings);
  const link = location.href;
  history.replaceState(history.state, "", link.replace(/#.*/s, ""));
  const labs = await withProgress(lab, "import.reading", link.length > longLink, async (task) => {
    const work = asPackedWork(await task.run(readWorkLinkJob, link));
    const found = new Map([[work.record.lab, { work }]]);
    await contentsOf(lab, found, task);
    return found;
  });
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
