import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { StoreRules } from "../../../wasm/api/types.js";
import { memoryKinds, readPolicies, writePolicies } from "../../../wasm/generated/constants.js";
import { choiceField, numberField } from "../../kit/labelled-fields.js";
import { configure } from "../../panels/settings/configure.js";
import type { LabController } from "../../controller/controller.js";
import { valueOf } from "../../kit/fields.js";
import memoryStrings from "../../kit/strings/memories.js";
import strings from "../../kit/strings/policies.js";

function setRules(lab: LabController, rules: StoreRules): void {
  lab.view.showNext();
  lab.act((agent) => agent.longTerm.configure(rules));
}

export function user(lab: LabController) {
  const t = lab.translator(strings);
  const { userId = "" } = lab.agent.settings;
  return html`<label class="field">
      <span>${t("user.label")}</span>
      <input
        dir="auto"
        autocapitalize="off"
        .value=${live(userId)}
        @input=${(event: Event) => configure(lab, { userId: valueOf(event).trim() })}
      />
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
      ${numberField(
        t("read.threshold"),
        threshold === "auto" ? undefined : threshold,
        (to) => configure(lab, { threshold: to ?? "auto" }),
        { step: 0.05, placeholder: t("read.auto") },
      )}
    </div>
    <p class="soft">${t(`read.${read}.about`)}</p>`;
}

export const scoreParts = ["relevance", "recency", "importance"] as const;

export function ranking(lab: LabController) {
  const t = lab.translator(strings);
  const { weights } = lab.view.next.recall;
  return html`<div class="row">
      ${scoreParts.map((part) =>
        numberField(
          t(`weight.${part}`),
          weights[part],
          (to = 0) => configure(lab, { weights: { [part]: to } }),
          { step: 0.5 },
        ),
      )}
    </div>
    <p class="soft">${t("weight.about")}</p>`;
}

export function curation(lab: LabController) {
  const t = lab.translator(strings);
  const { rules } = lab.agent.longTerm;
  const off = { placeholder: t("rules.off") };
  const limits = memoryKinds.map((kind) => {
    const slots = { kind: lab.translator(memoryStrings)(`kind.${kind}`) };
    const field = (rule: "caps" | "expireAfterDays") =>
      numberField(
        t(`rules.${rule}`, slots),
        rules[rule]?.[kind],
        (to = 0) => setRules(lab, { [rule]: { [kind]: to } }),
        off,
      );
    return html`<div class="row">${field("expireAfterDays")} ${field("caps")}</div>`;
  });
  return html`${limits}
  ${numberField(
    t("rules.consolidateAfter"),
    rules.consolidateAfter,
    (to = 0) => setRules(lab, { consolidateAfter: to }),
    off,
  )}`;
}
