import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { MemoryAgent } from "../../../wasm/api/index.js";
import type { LabController } from "../../controller/controller.js";
import { LabElement } from "../../controller/lab-element.js";
import { longChat, type Shown } from "../../controller/prompt-view.js";
import { element } from "../../kit/element.js";
import { textOf } from "../chat/turn.js";
import { factsOf } from "../store/facts.js";
import { type SceneData, type SceneMemory, singleTurnsOf } from "./data.js";
import { keyWordsOf } from "./key-words.js";
import { missedTurn } from "./missed-turn.js";
import "./scene.js";
import "./stepper.js";
import { fileCardsOf, toolResultsOf } from "./tool-use.js";

const mostTokensReread = 20_000;

/** The store as it is now. What came after the exchange is marked, so it is not taken for a miss. */
function memoriesOf(agent: MemoryAgent, { kind, trace }: Shown): SceneMemory[] {
  const memories = factsOf(agent);
  const reply = kind === "next" ? undefined : trace.written.turns.at(-1);
  const offset = reply === undefined ? undefined : agent.journal.offsetBefore(reply);
  if (offset === undefined || memories.length === 0) return memories;
  const later = new Set<string>();
  for (const line of agent.journal.text(offset).split("\n").filter(Boolean)) {
    const event = JSON.parse(line) as { type: string; memory?: { id: string } };
    if (event.type === "remember" && event.memory) later.add(event.memory.id);
  }
  for (const id of trace.written.memories) later.delete(id);
  return memories.map((memory) => (later.has(memory.id) ? { ...memory, later: true } : memory));
}

function sceneOf(lab: LabController, shown: Shown): SceneData {
  const { agent } = lab;
  const { loaded, written } = shown.trace;
  const from = loaded.turns - singleTurnsOf(loaded.turns);
  const to = Math.min(agent.shortTerm.length, loaded.turns + written.turns.length);
  const turns = agent.shortTerm.turns(Math.min(from, to), to).map((turn, at) => ({
    place: from + at,
    role: turn.role,
    text: textOf(turn),
    tokens: turn.tokens,
  }));
  // The mock is too slow to read a long chat a second time for each reply.
  const isShort = loaded.turns <= longChat && loaded.tokens <= mostTokensReread;
  const isMiss = shown.kind !== "next" && shown.trace.unanswered && isShort;
  const missed = isMiss ? missedTurn(agent, shown.trace) : undefined;
  const rounds = (shown.kind !== "next" && shown.trace.toolRounds) || [];
  const files = lab.shows("files") ? fileCardsOf(lab, rounds) : [];
  const toolResults = toolResultsOf(lab, rounds);
  const said = turns.filter(({ role }) => role === "user");
  return {
    ...shown,
    turns,
    keyWords: keyWordsOf(lab.core, [...shown.trace.recall.hits.slice(0, 10), ...said]),
    memories: [...files, ...memoriesOf(agent, shown)],
    toolResults,
    missed,
  };
}

/** The scene of the exchange that the prompt panel shows. */
@element("memory-lab-scene-panel")
export class ScenePanel extends LabElement {
  override render() {
    const { lab } = this;
    const { agent, view, options } = lab;
    const { shown } = view;
    if (shown.problem) return nothing;
    const walks = shown.kind !== "next" && (lab.shows("stages") || options.present);
    const stepper = () => html`<memory-lab-stepper .lab=${lab}></memory-lab-stepper>`;
    return html`<memory-lab-scene
      ?large=${options.present}
      .lab=${lab}
      .data=${guard([shown.trace, shown.kind, agent.journal.length], () => sceneOf(lab, shown))}
      .stage=${walks ? view.stage : undefined}
      .plays=${view.plays}
      .controls=${guard([walks], () => (walks ? stepper() : nothing))}
    ></memory-lab-scene>`;
  }
}
