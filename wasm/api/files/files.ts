import type { Agent } from "../../generated/core.js";
import { encode, now } from "../boundary.js";
import type { Handle } from "../handle.js";
import type { MemoryFiles } from "./types.js";

/** A command that JSON cannot hold is sent as null, which the core answers like any malformed call. */
function encodedCommand(command: object): string {
  try {
    return encode({}, command);
  } catch {
    return "null";
  }
}

/** A live view of an agent's folder. */
export function filesOf(agent: Handle<Agent>): MemoryFiles {
  return {
    run: (command) => agent.raw.runMemoryTool(encodedCommand(command), now()),
    list: () => agent.raw.listFiles(),
    write: (text, options) => agent.raw.writeEntry(encode({ text }, options), now()),
    check: () => agent.raw.checkIndex(),
    repair: () => agent.raw.repairIndex(now()),
    // Null is refused by name, where a missing list would empty the folder.
    replaceAll: (files) => agent.raw.replaceFiles(encode({ files: files ?? null }), now()),
  };
}
