import { afterEach, expect, test, vi } from "vitest";
import { dayOf, endOf, startOf } from "../../../../../web/features/memories/local-day.js";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["America/Los_Angeles", "2026-03-02T03:00:00Z"],
  ["Pacific/Auckland", "2026-02-28T12:00:00Z"],
])("in %s the time %s is on 1 March, and within that day's range", (zone, time) => {
  vi.stubEnv("TZ", zone);
  expect(dayOf(time)).toBe("2026-03-01");
  expect(startOf("2026-03-01") <= time && time <= endOf("2026-03-01")).toBe(true);
});
