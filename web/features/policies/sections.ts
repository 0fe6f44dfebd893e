import { html, nothing } from "lit";
import type { StoreRules } from "../../../wasm/api/types.js";
import { memoryKinds, readPolicies, writePolicies } from "../../../wasm/generated/constants.js";
import { choiceField } from "../../kit/labelled-fields.js";
import { numberField } from "../../panels/settings/number-field.js";
import { configure } from "../../panels/settings/configure.js";
import type { LabController } from "../../controller/controller.js";
import { draftBox } from "../../kit/draft-box.js";
import memoryStrings from "../../kit/strings/memories.js";
import strings from "../../kit/strings/policies.js";

function setRules(lab: LabController, rules: StoreRules): void {
  lab.view.showNext();
  lab.act((agent) => agent.longTerm.configure(rules));
}

export function user(lab: LabController) {
  const t = lab.translator(strings);
  const draft = lab.drafts.field("user", {
    text: lab.agent.settings.userId ?? "",
    apply: (text) => configure(lab, { userId: text.trim() }),
    when: "paused",
  });
  return html`<label class="field">
      <span>${t("user.label")}</span>
      <input dir="auto" autocapitalize="off" ${draftBox(draft)} />
    </label>
    <p class="soft">${t("user.about")}</p>`;
}

export function writing(lab: LabController) {
  const t = lab.translator(strings);
  const { write } = lab.agent.settings;
  const choices = writePolicies.map((policy) => [policy, t(`write.${policy}`)] as const);
  return html`${choiceField(t("write.label"), write, choices, (to) => configure(lab, { write: to }))}
    <p class="soft">
      ${t(`write.${write}.about`)} ${write !== "manual" && lab.model ? t("write.live") : nothing}
    </p>`;
}

export function reading(lab: LabController) {
  const t = lab.translator(strings);
  const { read, threshold } = lab.agent.settings;
  // These two come first in the menu, since both search for the message.
  const choices = [...new Set(["proactive", "lazy", ...readPolicies] as const)].map(
    (policy) => [policy, t(`read.${policy}`)] as const,
  );
  return html`<div class="row">
      ${choiceField(t("read.label"), read, choices, (to) => configure(lab, { read: to }))}
      ${numberField(lab, {
        name: "threshold",
        label: t("read.threshold"),
        value: threshold === "auto" ? undefined : threshold,
        take: (to) => configure(lab, { threshold: to ?? "auto" }),
        step: 0.05,
        placeholder: t("read.auto"),
      })}
    </div>
    <p class="soft">${t(`read.${read}.about`)}</p>`;
}

export const scoreParts = ["relevance", "recency", "importance"] as const;

export function ranking(lab: LabController) {
  const t = lab.translator(strings);
  const { weights } = lab.view.next.recall;
  return html`<div class="row">
      ${scoreParts.map((part) =>
        numberField(lab, {
          name: `weight.${part}`,
          label: t(`weight.${part}`),
          value: weights[part],
          take: (to = 0) => configure(lab, { weights: { [part]: to } }),
          step: 0.5,
        }),
      )}
    </div>
    <p class="soft">${t("weight.about")}</p>`;
}

export function curation(lab: LabController) {
  const t = lab.translator(strings);
  const { rules } = lab.agent.longTerm;
  const placeholder = t("rules.off");
  const limits = memoryKinds.map((kind) => {
    const slots = { kind: lab.translator(memoryStrings)(`kind.${kind}`) };
    const field = (rule: "caps" | "expireAfterDays") =>
      numberField(lab, {
        name: `${rule}.${kind}`,
        label: t(`rules.${rule}`, slots),
        value: rules[rule]?.[kind],
        take: (to = 0) => setRules(lab, { [rule]: { [kind]: to } }),
        placeholder,
      });
    return html`<div class="row">${field("expireAfterDays")} ${field("caps")}</div>`;
  });
  return html`${limits}
  ${numberField(lab, {
    name: "consolidateAfter",
    label: t("rules.consolidateAfter"),
    value: rules.consolidateAfter,
    take: (to = 0) => setRules(lab, { consolidateAfter: to }),
    placeholder,
  })}`;
}
