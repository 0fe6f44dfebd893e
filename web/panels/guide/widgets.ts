import type { LabController } from "../../controller/controller.js";
import { onUse } from "../../kit/lazy.js";

/** A file `web/FEATURE/NAME.widget.ts`, which a lesson places with a `widget` block. */
interface Widget {
  default(lab: LabController): unknown;
  /** Does what the widget's main button does, for "Show me". */
  press?(lab: LabController): unknown;
}

// Step 1's widgets come with the first load; the others come when their step opens.
const present = import.meta.glob<Widget>("../../features/set-up/*.widget.ts", { eager: true });
const later = import.meta.glob<Widget>([
  "../../**/*.widget.ts",
  "./*.widget.ts",
  "!../../features/set-up/*",
]);

const named = <Value>(files: Record<string, Value>, name: string) =>
  Object.entries(files).find(([path]) => path.endsWith(`/${name}.widget.ts`))?.[1];

export async function findWidget(name: string): Promise<Widget> {
  const widget = named(present, name) ?? (await named(later, name)?.());
  if (!widget) throw new Error(`No widget "${name}".`);
  return widget;
}

const drawers = new Map<string, ReturnType<typeof onUse<Widget>>>();

export function widgetOf(lab: LabController, name: string): unknown {
  const draw = (widget: Widget) => widget.default(lab);
  const atHand = named(present, name);
  if (atHand) return draw(atHand);
  const withWidget = drawers.get(name) ?? onUse(() => findWidget(name));
  drawers.set(name, withWidget);
  return withWidget(lab, draw);
}
