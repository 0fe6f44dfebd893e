import type { MemoryAgent } from "../../../wasm/api/types.js";
import { type Shortfall, untried } from "../shortfall.js";
import type { FilesCondition } from "./types.js";

function answeredFromFiles(agent: MemoryAgent): boolean {
  const turn = agent.shortTerm.length - 1;
  if (turn < 0 || !agent.explain(turn)?.toolRounds) return false;
  const mockReply = (memoryTool: boolean) => agent.explain(turn, { memoryTool })?.reply;
  return mockReply(true) !== mockReply(false);
}

export function filesShortfall(
  { containing, indexed, answered }: FilesCondition,
  agent: MemoryAgent,
): Shortfall | undefined {
  const holds = (wanted: string) =>
    agent.files.list().some(({ text }) => text.toLowerCase().includes(wanted.toLowerCase()));
  const hasChatted = agent.shortTerm.length > 0;
  const lackedTool = hasChatted && !agent.settings.memoryTool;
  if (containing !== undefined && !holds(containing)) {
    return lackedTool ? { reason: "toolOff" } : { reason: "fileText", slots: { text: containing } };
  }
  if (indexed !== undefined && indexed !== (agent.files.check().orphans.length === 0)) {
    return { reason: indexed ? "notIndexed" : "allIndexed" };
  }
  if (answered === undefined || answered === answeredFromFiles(agent)) return;
  if (!answered) return { reason: "filesUsed" };
  if (!hasChatted) return untried;
  return { reason: lackedTool ? "toolOff" : "filesUnused" };
}
