import { describe, expect, test } from "vitest";
import { strategies } from "../../../../wasm/generated/constants.js";
import { core } from "../../../support/core.js";
import { modelFor, protocols, server } from "../../../support/live-models.js";

describe.each(protocols)("a live %s model that thinks", (provider) => {
  test.each(strategies)("accepts every request of ten exchanges under %s", async (strategy) => {
    const model = modelFor(provider);
    const agent = new core.MemoryAgent({ strategy, tokenBudget: 60, maxMessages: 5, model });
    for (let call = 0; call < 20; call++) server.script({ thinking: "Hmm.", pieces: ["Fine."] });
    const writers = new Set();
    for (let turn = 0; turn < 10; turn++) {
      writers.add(
        (await agent.chat(`Crate ${turn} weighs ${turn * 7} kilos.`)).trace.summary?.model,
      );
    }
    expect(new Set(server.chats.map(({ status }) => status))).toEqual(new Set([200]));
    expect(writers.has(model.name)).toBe(strategy === "summarize" || strategy === "hierarchical");
  });
});
