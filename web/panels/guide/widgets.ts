import type { LabController } from "../../controller/controller.js";
import { lazy } from "../../kit/lazy.js";

/** A module that a lesson places in a step with a `widget` block. */
interface Widget {
  default(lab: LabController): unknown;
  /** Does what the widget's main button does, for "Show me". */
  press?(lab: LabController): unknown;
}

/** A widget, or a function that loads it. */
export type WidgetSource = Widget | (() => Promise<Widget>);

const sources: Record<string, WidgetSource> = {};

/** Adds widgets that lessons can name. The app lists them in web/app/widgets.ts. */
export function addWidgets(byName: Record<string, WidgetSource>): void {
  Object.assign(sources, byName);
}

export async function findWidget(name: string): Promise<Widget> {
  const source = sources[name];
  if (!source) throw new Error(`No widget "${name}".`);
  return typeof source === "function" ? source() : source;
}

const lazyWidgets = new Map<string, ReturnType<typeof lazy<Widget>>>();

export function widgetOf(lab: LabController, name: string): unknown {
  const draw = (widget: Widget) => widget.default(lab);
  const source = sources[name];
  if (typeof source === "object") return draw(source);
  const withWidget = lazyWidgets.get(name) ?? lazy(() => findWidget(name));
  lazyWidgets.set(name, withWidget);
  return withWidget(lab, draw);
}
