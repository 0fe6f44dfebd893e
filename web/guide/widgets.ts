import type { LabController } from "../shell/controller.js";

/** A file `web/FEATURE/NAME.widget.ts`, which a lesson places with a `widget` block. */
export interface Widget {
  default(lab: LabController): unknown;
  /** Does what the widget's main button does, for "Show me". */
  press?(lab: LabController): unknown;
}

// Step 1's widgets come with the first load; the others come when their step opens.
const present = import.meta.glob<Widget>("../set-up/*.widget.ts", { eager: true });
const later = import.meta.glob<Widget>(["../*/*.widget.ts", "!../set-up/*"]);

const named = <Value>(files: Record<string, Value>, name: string) =>
  Object.entries(files).find(([path]) => path.endsWith(`/${name}.widget.ts`))?.[1];

export function findWidget(name: string): Widget | Promise<Widget> {
  return (
    named(present, name) ??
    named(later, name)?.() ??
    Promise.reject(new Error(`No widget "${name}".`))
  );
}
