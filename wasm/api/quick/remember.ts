import type { LongTermHandle } from "../../generated/core.js";
import type { Bindings } from "../boundary.js";
import type { RememberOptions } from "../store/types.js";
import { isField, passAll, writeFields } from "./fields.js";

const plainOptions = new Map<string, (value: unknown) => boolean>([
  ["kind", (kind) => kind === "note" || kind === "episode"],
  ["time", isField],
  ["speaker", isField],
  ["userId", isField],
  ["agentId", isField],
  ["sessionId", isField],
]);

/** `remember` without JSON, for a short note or episode. It leaves anything else undone. */
export function quickRemember(
  core: Bindings,
  store: LongTermHandle,
  text: string,
  options: RememberOptions = {},
): string | undefined {
  if (typeof text !== "string" || !passAll(options, plainOptions)) return undefined;
  const { kind, time = "", speaker = "", userId = "", agentId = "", sessionId = "" } = options;
  const fields = `${time}\0${speaker}\0${userId}\0${agentId}\0${sessionId}\0`;
  const size = writeFields(core, fields, text);
  const number = size && core.quickRemember(store, size, kind === "episode");
  return number === 0 ? undefined : `m${number}`;
}
