import type { MemoryAgent } from "../../../wasm/api/types.js";
import type { LongTermAction } from "./types.js";

const day = 24 * 60 * 60 * 1000;

export const holdsText = (text: string, part: string): boolean =>
  text.toLowerCase().includes(part.toLowerCase());

export function actOnStore(action: LongTermAction, agent: MemoryAgent): void {
  const store = agent.longTerm;
  if ("store" in action) {
    const { text, daysAgo, ...options } = action.store;
    const time = daysAgo
      ? new Date(Date.parse(store.now) - daysAgo * day).toISOString()
      : undefined;
    store.remember(text, { userId: agent.settings.userId, time, ...options });
  } else if ("forget" in action) {
    for (const { id, text } of store.list({ status: "all" })) {
      if (holdsText(text, action.forget)) store.forget(id);
    }
  } else if ("rules" in action) {
    store.configure(action.rules);
  } else {
    agent.configure({ weights: action.weights });
  }
}
