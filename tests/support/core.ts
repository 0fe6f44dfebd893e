import { expect } from "vitest";
import { loadCore, MemoryLabError } from "../../wasm/api/index.js";

export const core = await loadCore();

/** The error that the action must throw. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(MemoryLabError);
    return error;
  }
  throw new Error("The action was not refused.");
}

/** A model that answers only when the test says so. */
export function heldModel() {
  const calls = [];
  return {
    name: "held",
    calls,
    complete: (request) =>
      new Promise((resolve, reject) => calls.push({ request, resolve, reject })),
    called: (count) => expect.poll(() => calls.length, { timeout: 30_000 }).toBe(count),
  };
}
