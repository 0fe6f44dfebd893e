import type { LabController } from "../../controller/controller.js";

const heights = { panel: 320, lab: 600, most: 1000 };

/** Reports how tall the lab would like to be, until it closes. `panels` holds what may scroll. */
export function followHeight(
  lab: LabController,
  element: HTMLElement,
  panels: ParentNode,
  report: (height: number) => void,
): void {
  // The height only grows, so that the host page does not jump about between steps.
  let height = lab.options.panel ? heights.panel : heights.lab;
  function measure(): void {
    const parts = [...panels.querySelectorAll("*")];
    for (const part of parts) if (!watched.has(part)) sizes.observe(part);
    for (const part of watched) if (!part.isConnected) sizes.unobserve(part);
    watched = new Set(parts);
    const hidden = Math.max(...parts.map((part) => part.scrollHeight - part.clientHeight));
    if (hidden > 1)
      height = Math.min(heights.most, Math.max(height, element.clientHeight + hidden));
    report(height);
  }

  let watched = new Set<Element>();
  let timer: number | undefined;
  const measureSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(measure, 100);
  };
  const sizes = new ResizeObserver(measureSoon);
  lab.addEventListener("change", measureSoon, { signal: lab.closed });
  lab.closed.addEventListener("abort", () => {
    sizes.disconnect();
    clearTimeout(timer);
  });
  measureSoon();
}
