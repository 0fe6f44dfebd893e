import { html } from "lit";
import type { Filter, LongTermMemory, Memory, MemoryKind } from "../../../wasm/api/types.js";
import { memoryKinds } from "../../../wasm/generated/constants.js";
import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/memories.js";
import { choiceField, textField } from "../../kit/labelled-fields.js";
import { endOf, startOf } from "./local-day.js";

/** What the filter's fields hold. An empty one lets everything through. */
export const unfiltered = {
  words: "",
  kind: "" as MemoryKind | "",
  status: "all" as NonNullable<Filter["status"]>,
  trust: "" as "" | "trusted" | "untrusted",
  userId: "",
  source: "",
  subject: "",
  tag: "",
  from: "",
  to: "",
  asOf: "",
};

export type Choices = typeof unfiltered;

/** Newest first. */
export function memoriesFor(store: LongTermMemory, choices: Choices): Memory[] {
  const { words, trust, tag, status, from, to, asOf, ...named } = choices;
  const filter: Filter = {
    ...Object.fromEntries(Object.entries(named).filter(([, value]) => value !== "")),
    from: from ? startOf(from) : undefined,
    to: to ? endOf(to) : undefined,
    asOf: asOf ? endOf(asOf) : undefined,
    status: asOf && status === "all" ? "live" : status,
    trusted: trust ? trust === "trusted" : undefined,
    tags: tag ? [tag] : undefined,
  };
  const wanted = words.trim().toLowerCase();
  return store
    .list(filter)
    .filter(({ text }) => text.toLowerCase().includes(wanted))
    .reverse();
}

export function filterFields(lab: LabController, choices: Choices, change: (to: Choices) => void) {
  const t = lab.translator(strings);
  const set = (name: keyof Choices) => (value: string) => change({ ...choices, [name]: value });
  const text = (name: "words" | "userId" | "source" | "subject" | "tag") =>
    textField(t(`filter.${name}`), choices[name], set(name), "search");
  // While a year is being typed it may have more than four digits, which is no ISO date.
  const date = (name: "from" | "to" | "asOf") =>
    textField(
      t(`filter.${name}`),
      choices[name],
      (day) => day.length > 10 || set(name)(day),
      "date",
    );
  const any = ["", t("filter.any")] as const;
  return html`<div class="row">
    ${text("words")}
    ${choiceField<string>(t("filter.kind"), choices.kind, [any, ...memoryKinds.map((kind) => [kind, t(`kind.${kind}`)] as const)], set("kind"))}
    ${choiceField<string>(
      t("filter.status"),
      choices.status,
      (["all", "live", "retired"] as const).map((status) => [status, t(`status.${status}`)]),
      set("status"),
    )}
    ${choiceField<string>(t("filter.trust"), choices.trust, [any, ["trusted", t("field.trusted")], ["untrusted", t("card.untrusted")]], set("trust"))}
    ${text("userId")} ${text("source")} ${text("subject")} ${text("tag")} ${date("from")}
    ${date("to")} ${date("asOf")}
  </div>`;
}
