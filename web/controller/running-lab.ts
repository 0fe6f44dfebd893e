import type { JournalRecord } from "../../lib/lesson/record.js";
import type { Work } from "../../lib/lesson/work.js";
import type { Core, MemoryAgent } from "../../wasm/api/index.js";
import type { Model } from "../../wasm/api/types.js";
import type { LabContext } from "../kit/lab-context.js";
import type { Drafts } from "./drafts.js";

/** What the controller's own parts need from it. `LabController` documents each member. */
export interface RunningLab extends LabContext {
  readonly core: Core;
  readonly wasm: ArrayBuffer;
  readonly work: Work;
  readonly agent: MemoryAgent;
  readonly drafts: Drafts;
  readonly model?: Model;
  shows(control: string): boolean;
  act(change?: (agent: MemoryAgent) => unknown): boolean;
  replaceAgent(agent: MemoryAgent, parent?: JournalRecord["parent"]): string;
  switchTo(journal: string): void;
  save(): void;
  redraw(): void;
}
