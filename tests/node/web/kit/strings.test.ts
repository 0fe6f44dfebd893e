import { expect, test } from "vitest";

test("no key of the page's strings has two meanings", () => {
  const tables = import.meta.glob("../../../../web/kit/strings/*.ts", {
    eager: true,
    import: "default",
  });
  const keys = Object.values(tables).flatMap((table) => Object.keys(table));
  expect(keys).toContain("chat.send");
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
});
