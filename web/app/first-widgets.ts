import deps, { press } from "../features/set-up/deps.widget.js";
import diagram from "../features/set-up/diagram.widget.js";
import { addWidgets } from "../panels/guide/widgets.js";

/** The first step's widgets are part of the first load. The others are listed in widgets.ts. */
export const firstWidgets = { deps: { default: deps, press }, diagram: { default: diagram } };

addWidgets(firstWidgets);
