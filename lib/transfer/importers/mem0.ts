import { timeOf, type Skipped } from "../base/importable.js";
import { listOf, objectOf, stringOf } from "../base/json-text.js";
import type { EachItemImporter, Found, ListImporter } from "./importer.js";

function readRows(rows: unknown[], skipped: Skipped, notice?: string): Found {
  const facts = rows.map(objectOf).flatMap((row) => {
    const text = stringOf(row.memory);
    if (!text?.trim()) skipped.add("row(s) with no memory");
    else if (row.event === "DELETE") skipped.add("deleted row(s)");
    else {
      const userId = stringOf(row.user_id ?? row.userId) || undefined;
      return [{ text, userId, time: timeOf(row.created_at ?? row.createdAt), source: "Mem0" }];
    }
    return [];
  });
  return { kind: "facts", facts, notice };
}

/** What Mem0's `get_all` returns. */
export const mem0Results: EachItemImporter = {
  format: "Mem0 memory list",
  recognises: (item) => listOf(item.results).some((row) => "memory" in objectOf(row)),
  readItem(page, skipped) {
    const notice = page.next ? "This is one page of a longer list." : undefined;
    return readRows(listOf(page.results), skipped, notice);
  },
};

export const mem0Rows: ListImporter = {
  format: "Mem0 memory list",
  recognises: (item) => typeof item.memory === "string",
  readList: readRows,
};
