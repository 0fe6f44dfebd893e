import { html, nothing } from "lit";
import type {
  ContextPlan,
  PlanReport,
  Settings,
  Strategy,
  Trace,
} from "../../../wasm/api/types.js";
import { choiceField } from "../../kit/labelled-fields.js";
import { numberField } from "../../panels/settings/number-field.js";
import type { LabController } from "../../controller/controller.js";
import { withProgress } from "../../controller/with-progress.js";
import { readInSlices, turnsPerSlice } from "../../jobs/read-in-slices.js";
import strings from "../../kit/strings/strategies.js";
import { strategies } from "../../../wasm/generated/constants.js";
import { compareButton } from "../compare/button.js";

function change(lab: LabController, settings: Partial<Settings>): void {
  lab.view.showNext();
  lab.act((agent) => {
    // Settings under which not even an empty message fits are refused before they are made.
    agent.preview("", settings);
    agent.configure(settings);
  });
}

async function changeStrategy(lab: LabController, strategy: Strategy): Promise<void> {
  const { agent } = lab;
  try {
    if (agent.shortTerm.readAhead(0, strategy) > turnsPerSlice) {
      await withProgress(lab, "task.readingChat", true, (task) =>
        readInSlices(agent, task, strategy),
      );
    }
    change(lab, { strategy });
  } catch (error) {
    lab.messages.fail(error);
  }
}

function planFields(lab: LabController, plan: ContextPlan) {
  const t = lab.translator(strings);
  const field = (name: keyof ContextPlan) =>
    numberField(lab, {
      name: `plan.${name}`,
      label: t(`plan.${name}`),
      value: name === "contextWindow" ? (plan[name] ?? 0) : plan[name],
      take: (value = 0) => change(lab, { plan: { [name]: value } }),
      placeholder: t("plan.automatic"),
    });
  const shares = ["system", "tools", "memories", "reply"] as const;
  return html`<details>
    <summary>${t("plan.title")}</summary>
    <div class="stack tight">
      <p class="soft">${t("plan.about")}</p>
      ${field("contextWindow")}
      ${plan.contextWindow ? html`<div class="row">${shares.map(field)}</div>` : nothing}
    </div>
  </details>`;
}

/** The choice of strategy and of context plan. */
export function pickerOf(lab: LabController) {
  const t = lab.translator(strings);
  const { strategy, maxMessages, plan = {} } = lab.agent.settings;
  const mostMessages = () =>
    numberField(lab, {
      name: "maxMessages",
      label: t("strategy.maxMessages"),
      value: maxMessages,
      take: (most = 0) => change(lab, { maxMessages: most }),
    });
  const choices = strategies.map((name) => [name, t(`strategy.${name}`)] as const);
  return html`<div class="stack tight">
    <div class="row">
      ${choiceField(t("strategy.label"), strategy, choices, (to) => void changeStrategy(lab, to))}
      ${strategy === "sliding" ? mostMessages() : nothing}
    </div>
    <p class="soft">${t(`strategy.${strategy}.rule`)} ${compareButton(lab, "quiet")}</p>
    ${planFields(lab, plan)}
  </div>`;
}

function sharesOf(lab: LabController, plan: PlanReport, { recall }: Trace) {
  const t = lab.translator(strings);
  const shares = ["system", "tools", "memories", "message", "reply", "history"] as const;
  return html`<table>
      <caption class="soft">
        ${t("plan.shares", { size: plan.contextWindow })}
      </caption>
      ${shares.map(
        (name) =>
          html`<tr>
            <th scope="row">${t(`plan.${name}`)}</th>
            <td>${plan[name]}</td>
          </tr>`,
      )}
    </table>
    ${recall.hits
      .filter((hit) => plan.dropped.includes(hit.id))
      .map(
        ({ text }) => html`<p class="part dropped" dir="auto">${t("plan.dropped", { text })}</p>`,
      )}`;
}

/** How the prompt's summary was made, and how its plan was shared out. */
export function reportOf(lab: LabController, trace: Trace) {
  const t = lab.translator(strings);
  const { outcome, model, quoted = [] } = trace.summary ?? {};
  const count = trace.history
    .filter((run) => run.fate === "summarised")
    .reduce((sum, run) => sum + run.to - run.from, 0);
  const how = model
    ? t("strategy.summary.model", { model })
    : t("strategy.summary.offline", { count, quoted: quoted.length });
  return [
    count > 0 ? html`<p class="soft">${how}</p>` : nothing,
    outcome && outcome !== "written"
      ? html`<p class="warn">${t(`strategy.outcome.${outcome}`)}</p>`
      : nothing,
    trace.plan ? sharesOf(lab, trace.plan, trace) : nothing,
  ];
}
