import { html } from "lit";
import { until } from "lit/directives/until.js";
import strings from "./strings/shell.js";
import type { LabContext } from "./lab-context.js";

/** Loads a module when it is first drawn. After that, it draws without waiting. */
export function lazy<Module>(load: () => Promise<Module>) {
  let loaded: Module | undefined;
  return (lab: LabContext, draw: (module: Module) => unknown) => {
    const failed = () =>
      html`<p class="bad" role="alert">${lab.translator(strings)("shell.notLoaded")}</p>`;
    // Both cases use `until`, so that Lit keeps the elements it first drew, with their state and
    // focus.
    return until(loaded ? draw(loaded) : load().then((module) => draw((loaded = module)), failed));
  };
}
