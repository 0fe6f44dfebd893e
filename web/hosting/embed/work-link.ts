import { html } from "lit";
import { readLink } from "../../../lib/transfer/link.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/embed.js";
import { parseWork, replaceWork } from "../../work/replace-work.js";

/**
 * Opens the work that the page's address holds, and asks first if that would replace other work.
 */
export async function openWorkLink(lab: LabController): Promise<void> {
  const t = lab.translator(strings);
  const link = location.href;
  history.replaceState(history.state, "", link.replace(/#.*/s, ""));
  const work = parseWork(readLink(link)?.text ?? "");
  if (!lab.saved.loaded) return replaceWork(lab, work);

  const replace = () => {
    lab.messages.close();
    replaceWork(lab, work).catch((error: unknown) => lab.messages.fail(error));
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
