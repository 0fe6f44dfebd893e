import type { Trace } from "../../wasm/api/types.js";
import type { LabController } from "./controller.js";

/**
 * How a feature joins the page: a file `web/FEATURE/NAME.plugin.ts` that default-exports one of these.
 * Plugins are part of the first load, so each imports its feature only when it is used.
 * A file `NAME.panel-plugin.ts` is the same, but comes with the panels and does nothing before them.
 */
export interface Plugin {
  /** Runs once the first step is open. `lab.closed` says when to stop. */
  start?(lab: LabController, page: HTMLElement): void;
  /** Always in view at the top. */
  header?(lab: LabController): unknown;
  /** Buttons and links for the "More" menu. */
  menu?(lab: LabController): unknown;
  /** Lasting notices under the header. */
  banner?(lab: LabController): unknown;
  /** The end of the guide. */
  afterStep?(lab: LabController): unknown;
  /** Buttons above the chat. */
  chatBar?(lab: LabController): unknown;
  /** Buttons under the turn that the student has picked. */
  turn?(lab: LabController, turn: number): unknown;
  /** Between the budget and the prompt. */
  underBudget?(lab: LabController): unknown;
  underPrompt?(lab: LabController, trace: Trace): unknown;
  /** A panel of its own, after the long-term store. */
  bench?(lab: LabController): unknown;
  /** Further fields among the agent's settings. */
  settings?(lab: LabController): unknown;
}

let byPath: Record<string, Plugin> = {};
let plugins: Plugin[] = [];

/** Plugins draw in the order of their paths, whenever they were loaded. */
export function addPlugins(added: Record<string, Plugin>): void {
  byPath = { ...byPath, ...added };
  plugins = Object.keys(byPath)
    .sort()
    .map((path) => byPath[path]!);
}

addPlugins(import.meta.glob("../**/*.plugin.ts", { eager: true, import: "default" }));

type Place = Exclude<keyof Plugin, "start">;
type Arguments<Name extends Place> = Parameters<NonNullable<Plugin[Name]>>;

/** What the plugins draw at one place in the page. */
export function drawnAt<Name extends Place>(place: Name, ...args: Arguments<Name>): unknown[] {
  return plugins.map((plugin) =>
    (plugin[place] as ((...own: Arguments<Name>) => unknown) | undefined)?.(...args),
  );
}

export function startPlugins(lab: LabController, page: HTMLElement): void {
  for (const plugin of plugins) plugin.start?.(lab, page);
}
