/**
 * Turns REALTALK's chats into a set that `memory-lab eval` reads:
 * `tsx tools/recall-weights/convert-realtalk.ts OUTPUT_FOLDER CHAT.json...`
 */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fromRealtalk } from "./realtalk.js";

const [folder, ...chats] = process.argv.slice(2);
if (!folder || chats.length === 0) {
  console.error("Name a folder for the set, and then one or more of REALTALK's .json files.");
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
for (const chat of chats) {
  const conversation = fromRealtalk(JSON.parse(readFileSync(chat, "utf8")));
  writeFileSync(join(folder, basename(chat)), JSON.stringify(conversation));
  const { turns, questions } = conversation;
  console.log(`${basename(chat)}: ${turns.length} turns, ${questions.length} questions`);
}
