/**
 * Prints every memory that `add` stores from the conversations that MEMORY_LAB_SET names, for
 * labelling, and counts the evidence turns from which it stored something.
 */
import { readSet } from "../../cli/read-set.js";
import { loadCore } from "../../wasm/api/index.js";
import { header, row } from "./figures.js";

export default async function (): Promise<void> {
  const core = await loadCore();
  const counts = { turns: 0, memories: 0, evidence: 0, covered: 0 };
  for (const { turns, questions } of readSet(
    core,
    process.env.MEMORY_LAB_SET ?? "lab/recall/set",
  )) {
    const evidence = new Set(questions.flatMap((question) => question.evidence));
    const store = new core.LongTermMemory();
    for (const { id, speaker, text } of turns) {
      const before = new Set(store.list({ status: "all" }).map((memory) => memory.id));
      const { decisions } = await store.add(text, { userId: speaker ?? "" });
      const added = store.list({ status: "all" }).filter((memory) => !before.has(memory.id));
      for (const memory of added) console.log(`${id} ${JSON.stringify(memory.text)}`);
      counts.turns += 1;
      counts.memories += added.length;
      counts.evidence += Number(evidence.has(id));
      counts.covered += Number(evidence.has(id) && decisions.length > 0);
    }
    store.dispose();
  }
  console.log();
  header("Turns", "Memories", "Evidence turns", "Of those, with a memory");
  row(counts.turns, counts.memories, counts.evidence, counts.covered);
}
