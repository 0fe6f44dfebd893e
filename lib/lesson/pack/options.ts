import type { Preset } from "../start.js";
import type { Lab } from "../types.js";
import { freePlay, selfCheck } from "../extra-step-ids.js";

/** The options, as they are named in an address, on the element and after `pack --set`. */
export const optionNames = [
  "lab",
  "steps",
  "panel",
  "budget",
  "facts",
  "checkpoint",
  "theme",
  "storage-id",
  "live",
  "hand-in",
  "models",
  "host-check",
] as const;

export type OptionName = (typeof optionNames)[number];
export type WrittenOptions = Partial<Record<OptionName, string>>;

export const panels = ["guide", "chat", "prompt", "store"] as const;

/** What an instructor has chosen. */
export interface Choices extends Preset {
  /** The ids of the steps to offer, free play and the self-check among them. All, if left out. */
  steps?: string[];
  /** Shows one panel of the open step alone. */
  panel?: (typeof panels)[number];
  theme?: "light" | "dark";
  /** Whether live models may be called. They may, if left out. */
  live?: boolean;
  handIn?: boolean;
  /** The address of a folder that stands in for Hugging Face. */
  models?: string;
}

const largestBudget = 1_000_000;

function refuse(name: OptionName, value: string, advice: string): never {
  throw new Error(`The option ${name} cannot be "${value}". ${advice}`);
}

function oneOf<Value extends string>(name: OptionName, text: string, values: readonly Value[]) {
  const value = values.find((candidate) => candidate === text.trim().toLowerCase());
  return value ?? refuse(name, text, `Use one of: ${values.join(", ")}.`);
}

/** An option that is named and left blank, like a bare attribute, is on. */
export function isOn(name: OptionName, text: string | undefined): boolean | undefined {
  if (text === undefined) return undefined;
  if (/^(on|true|yes|1|)$/i.test(text.trim())) return true;
  if (/^(off|false|no|0)$/i.test(text.trim())) return false;
  return refuse(name, text, "Use on or off.");
}

function budgetOf(text: string): number {
  const budget = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  if (budget >= 1 && budget <= largestBudget) return budget;
  return refuse("budget", text, `Use a whole number from 1 to ${largestBudget}.`);
}

function stepsOf(text: string, lab: Lab): string[] {
  const ids = lab.steps.map(({ id }) => id);
  const named = [...ids, ...(lab.questions.length > 0 ? [selfCheck] : []), freePlay];
  const advice = `Use numbers from 1 to ${ids.length}, ranges such as 1-3, or ${named.join(", ")}.`;
  const parts = text
    .toLowerCase()
    .replace(/\s*[-–]\s*/g, "-")
    .match(/[^\s,;]+/g) ?? [text];
  return parts.flatMap((part) => {
    const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [from, to] = [Number(first), Number(last)];
    if (from >= 1 && from <= to && to <= ids.length) return ids.slice(from - 1, to);
    return named.includes(part) ? part : refuse("steps", part, advice);
  });
}

/** Throws a sentence for the first bad value. `checkpoint` is left to the caller, who must load it. */
export function readOptions(written: WrittenOptions, lab: Lab): Choices {
  const { steps, budget, facts, theme } = written;
  const panel = written.panel ? oneOf("panel", written.panel, panels) : undefined;
  const look = theme ? oneOf("theme", theme, ["light", "dark", "auto"]) : "auto";
  const defaultSteps = panel && panel !== "guide" ? [freePlay] : undefined;
  return {
    steps: steps ? stepsOf(steps, lab) : defaultSteps,
    panel,
    budget: budget ? budgetOf(budget) : undefined,
    facts: facts
      ?.match(/(\\\||[^|\r\n])+/g)
      ?.flatMap((fact) => fact.replaceAll("\\|", "|").trim() || []),
    theme: look === "auto" ? undefined : look,
    live: isOn("live", written.live),
    models: written.models?.trim() || undefined,
    handIn: isOn("hand-in", written["hand-in"]),
  };
}
