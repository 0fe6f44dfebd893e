import type { LabelledConversation } from "../../lib/lesson/evaluation/conversation.js";
import { rememberTurns } from "../../lib/lesson/evaluation/evidence-recall.js";
import { encode, now } from "../../wasm/api/boundary.js";
import type { WrapperFactory } from "../../wasm/api/handle.js";
import type { Core, Embedder, LongTermMemory } from "../../wasm/api/types.js";
import type { LongTermMemory as Raw } from "../../wasm/generated/core.js";
import type { Example } from "./softmax-regression.js";

/** For each question, the turns that the core scores, with the features that it computes. */
export async function candidatesIn(
  core: Core,
  conversation: LabelledConversation,
  method: "keyword" | "hybrid",
  embedder?: Embedder,
): Promise<Example[]> {
  const store = new core.LongTermMemory({ embedder });
  // The features are not part of the public interface, so this reaches under the wrapper.
  const wrappers = core.LongTermMemory as unknown as WrapperFactory<LongTermMemory, Raw>;
  const { raw } = wrappers.handleOf(store)!;
  const turnIds = rememberTurns(store, conversation);

  const questions: Example[] = [];
  for (const question of conversation.questions) {
    const evidence = new Set(question.evidence);
    const candidates: Example = [];
    const observe = (id: string, features: Float32Array) => {
      const found = turnIds.get(id)!.filter((turn) => evidence.has(turn));
      candidates.push({ features: [...features], share: found.length / evidence.size });
    };
    // A search first embeds whatever has no vector yet.
    await store.search(question.text, { method });
    raw.observeFeatures(encode({ query: question.text, method }), now(), observe);
    questions.push(candidates);
  }
  store.dispose();
  return questions;
}
