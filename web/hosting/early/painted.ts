const name = "memory-lab:painted";

/** Marks the moment at which a step's text was first on screen. A page has one such mark. */
export function markPainted(startTime?: number): void {
  if (performance.getEntriesByName(name).length === 0) performance.mark(name, { startTime });
}

/** The early page is the document's first content, so the browser reports when it was shown. */
export function markFirstPaint(): void {
  new PerformanceObserver((paints) => {
    const [first] = paints.getEntriesByName("first-contentful-paint");
    if (first) markPainted(first.startTime);
  }).observe({ type: "paint" });
}
