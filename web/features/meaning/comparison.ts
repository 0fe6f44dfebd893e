import { needsVectors } from "../../../wasm/api/recall/needs-vectors.js";
import { recallMethods } from "../../../wasm/generated/constants.js";
import type {
  EmbeddingProgress,
  MemoryAgent,
  Recall,
  RecallMethod,
} from "../../../wasm/api/types.js";
import { bearings } from "./map-layout.js";
import type { MapMark } from "./map.js";

const hitsShown = 3;
const marksShown = 12;

export interface Comparison {
  query: string;
  /** A method that needs the model is missing while that is off. */
  recalls: Partial<Record<RecallMethod, Recall>>;
  marks: MapMark[];
}

/** Puts one question to the agent's store by every method that can run. */
export async function compare(
  { longTerm: store, settings: { userId } }: MemoryAgent,
  query: string,
  onProgress: (progress: EmbeddingProgress) => void,
): Promise<Comparison> {
  const { embedder } = store;
  const recalls: Comparison["recalls"] = {};
  for (const method of recallMethods.filter((method) => embedder ?? !needsVectors(method))) {
    await store.search(query, { method, k: 0, onProgress });
    recalls[method] = store.explain(query, { method, userId, k: hitsShown });
  }
  if (!embedder) return { query, recalls, marks: [] };

  const nearest = await store.search(query, { method: "meaning", userId, k: marksShown });
  const vectors = await embedder.embed([query, ...nearest.map(({ text }) => text)], {});
  const [centre, ...around] = vectors.map((vector) => Array.from(vector));
  const angles = bearings(centre!, around);
  return {
    query,
    recalls,
    marks: nearest.map((hit, place) => ({ ...hit, bearing: angles[place]! })),
  };
}
