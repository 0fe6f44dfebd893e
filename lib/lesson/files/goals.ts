import type { MemoryAgent } from "../../../wasm/api/types.js";

/** A condition on the memory folder. */
export interface FilesCondition {
  /** Some file holds this text, in any letter case. */
  containing?: string;
  /** Whether the index lists every entry. */
  indexed?: boolean;
  /** Whether the newest reply needed the files: without the tool, the mock would have said otherwise. */
  answered?: boolean;
}

function answeredFromFiles(agent: MemoryAgent): boolean {
  const turn = agent.shortTerm.length - 1;
  if (turn < 0 || !agent.explain(turn)?.toolRounds) return false;
  const mockReply = (memoryTool: boolean) => agent.explain(turn, { memoryTool })?.reply;
  return mockReply(true) !== mockReply(false);
}

export function filesMeet(
  { containing, indexed, answered }: FilesCondition,
  agent: MemoryAgent,
): boolean {
  const holds = (wanted: string) =>
    agent.files.list().some(({ text }) => text.toLowerCase().includes(wanted.toLowerCase()));
  return (
    (containing === undefined || holds(containing)) &&
    (indexed === undefined || indexed === (agent.files.check().orphans.length === 0)) &&
    (answered === undefined || answered === answeredFromFiles(agent))
  );
}
