import { html } from "lit";
import { until } from "lit/directives/until.js";
import strings from "./strings/shell.js";
import type { LabContext } from "./lab-context.js";

/** Code that is fetched when it is first drawn. Once it is here, it draws without a wait. */
export function lazy<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined;
  return (lab: LabContext, draw: (module: Module) => unknown) => {
    const failed = () =>
      html`<p class="bad" role="alert">${lab.translator(strings)("shell.notLoaded")}</p>`;
    // Always through `until`, so that what it drew on arrival is kept, with its state and focus.
    return until(loaded ? draw(loaded) : load().then((module) => draw((loaded = module)), failed));
  };
}
