/** Shortens a text to a recognisable start, because a message may be a megabyte long. */
export const excerpt = (text: string, length = 300): string =>
  text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;

/** Where a text is shown in full, this is still the most, since laying it out holds up the page. */
export const longestShown = 10_000;
