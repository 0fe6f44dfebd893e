import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../samples/", import.meta.url);

/** One small file for each importer, by its name. */
export const samples = Object.fromEntries(
  readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), "utf8")]),
);

export const spoken = (choice) => choice.messages.map(({ role, content }) => `${role}: ${content}`);
