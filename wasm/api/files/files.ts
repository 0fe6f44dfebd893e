import type { AgentHandle } from "../../generated/core.js";
import { type Bindings, checked, decoded, encode, now } from "../boundary.js";
import type { Handle } from "../handle.js";
import type { IndexFaults, MemoryFile, MemoryFiles } from "./types.js";

/** A command that cannot cross crosses as null, which the core answers like any malformed call. */
function encodedCommand(command: object): string {
  try {
    return encode({}, command);
  } catch {
    return "null";
  }
}

/** A live view of an agent's folder. */
export function filesOf(core: Bindings, agent: Handle<AgentHandle>): MemoryFiles {
  const describe = () =>
    decoded<IndexFaults & { files?: MemoryFile[] }>(core.describeFiles(agent.raw));
  return {
    run: (command) => decoded(core.runMemoryTool(agent.raw, encodedCommand(command), now())),
    list: () => (describe().files ?? []).filter(({ path }) => !path.endsWith("/")),
    write: (text, options) => decoded(core.writeEntry(agent.raw, encode({ text }, options), now())),
    check() {
      const { orphans, missing } = describe();
      return { orphans, missing };
    },
    repair: () => checked(core.repairIndex(agent.raw, now())),
    // Null is refused by name, where a missing list would empty the folder.
    replaceAll: (files) =>
      checked(core.replaceFiles(agent.raw, encode({ files: files ?? null }), now())),
  };
}
