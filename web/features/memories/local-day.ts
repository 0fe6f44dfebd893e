/** The store keeps times in UTC, and the student reads and chooses days in their own time zone. */

const minuteMs = 60_000;

export function dayOf(time: string): string {
  const date = new Date(time);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * minuteMs);
  return local.toISOString().slice(0, "2026-03-01".length);
}

export const startOf = (day: string): string => new Date(`${day}T00:00:00`).toISOString();

export const endOf = (day: string): string => new Date(`${day}T23:59:59.999`).toISOString();
