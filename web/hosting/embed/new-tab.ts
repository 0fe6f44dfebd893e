/** A frame and a tab may see different storage, so the work travels in the link. */
import { html } from "lit";
import { isLongWork } from "../../../lib/lesson/journal-text.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { makeWorkLinkJob } from "../../jobs/linking.js";
import { copyText } from "../../kit/clipboard.js";
import buttons from "../../kit/strings/embed-buttons.js";
import strings from "../../kit/strings/embed.js";

/** Chromium does not open an address that is longer than this. */
const longestLink = 2_000_000;

export async function openInNewTab(lab: LabController, address: string): Promise<void> {
  const t = lab.translator(strings);
  const work = lab.work.pack();
  const link = await withProgress(lab, "task.linking", isLongWork(work), (task) =>
    task.run(makeWorkLinkJob, address, work),
  );
  if (link.length > longestLink) throw new Error(t("embed.tooLong"));
  if (openTab(link)) return;

  const copy = async () => {
    lab.messages.notify({ text: t((await copyText(link)) ? "embed.copied" : "embed.notCopied") });
  };
  lab.messages.open({
    title: lab.translator(buttons)("embed.newTab"),
    body: () =>
      html`<div class="stack">
        <p>${t("embed.tabBlocked")}</p>
        <label class="field">
          <span>${t("embed.link")}</span>
          <textarea readonly rows="3" .value=${link}></textarea>
        </label>
        <p><button class="primary" @click=${copy}>${t("embed.copy")}</button></p>
      </div>`,
  });
}

/** Returns whether the tab opened. With "noopener" the browser would not tell us. */
function openTab(link: string): boolean {
  const tab = window.open(link, "_blank");
  try {
    if (tab) tab.opener = null;
  } catch {
    // Opened from a sandbox, the tab has no origin in common with anything.
  }
  return tab !== null;
}
