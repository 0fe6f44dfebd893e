import type { ContextPlan, Settings } from "../../wasm/api/types.js";
import type { FilesCondition } from "./files/types.js";
import type { LongTermAction, LongTermCondition } from "./long-term/types.js";
import type { TaskCondition } from "./tasks/types.js";

/** HTML that the lesson reader made from Markdown, and so holds no script. */
export type SafeHtml = string & { readonly safe: unique symbol };

/** Something a student can do. Text may hold {name} and {hobby}, which stand for their own. */
export type Action =
  | LongTermAction
  | { say: string }
  | { remember: string }
  | { set: Partial<Settings> }
  | { plan: ContextPlan }
  | { newSession: true }
  /** Saves a checkpoint and carries on with a new agent loaded from it. */
  | { resume: true }
  /** Puts this JavaScript in the step's cell and runs it, if that is the cell's language. */
  | { cell: string }
  /** The same, for Python. */
  | { python: string }
  /** Presses the main button of one of the step's widgets. */
  | { press: string };

/** A condition on the engine's state. Every key that is given must hold at the same moment. */
export interface Condition extends LongTermCondition {
  settings?: Partial<Settings>;
  /** `holds` is the exact text of each kept turn; `dropped` is the least number that fell out. */
  window?: { holds?: string[]; dropped?: number };
  facts?: { atLeast?: number; containing?: string };
  /** About the newest exchange. `states` lists attributes, such as "name", that the reply gave. */
  reply?: {
    states?: string[];
    from?: "message" | "window" | "recall";
    emptyWindow?: boolean;
    live?: boolean;
    /** The least number of turns and facts that the prompt carried. */
    remembered?: number;
  };
  /** A recall made by the student, which returned (or did not return) something. */
  recall?: { query?: string; finds?: boolean };
  files?: FilesCondition;
  /** The student used a widget: "deps", "resume" or "picture". */
  did?: string;
  /** A run of the step's cell has passed all of its tests. */
  tests?: true;
}

/** All that a goal can ask for. */
export type Requirement = Condition & TaskCondition;

export interface Goal extends Requirement {
  /** What to do, as a line of the checklist. */
  todo: string;
  /** What meeting this goal earns. Either all of a step's goals have points, or none has. */
  points?: number;
}

/** `code` is JavaScript. With both languages, the student chooses. */
export interface Cell {
  kind: "cell";
  code?: string;
  python?: string;
}

export type Block =
  | { kind: "prose"; html: SafeHtml }
  /** A function of the core, or a Python file of the lab. `html` is the highlighted code. */
  | { kind: "source"; name: string; file: string; html: SafeHtml }
  | Cell
  /** A button that sends this message. */
  | { kind: "say"; text: string }
  /** A button that stores this fact, which the student may edit first. */
  | { kind: "remember"; text: string }
  | { kind: "widget"; name: string };

export interface Question {
  question: string;
  choices: string[];
  /** An index into `choices`. */
  answer: number;
  why: SafeHtml;
}

export interface Step {
  /** The file's name without its number and ending, such as "trim". */
  id: string;
  title: string;
  /** The heading that this step stands under, such as "A. Short-term memory". */
  part?: string;
  /** An optional step never counts toward the score. */
  optional: boolean;
  /** An optional step that was added to a lab in use. Earlier hand-ins still match the lab. */
  extra?: true;
  /** The controls that the page shows, from `controls` in vocabulary.ts. */
  controls: string[];
  /** What has already happened when the step opens. */
  start: Action[];
  /** An earlier step whose facts, if the student stored any, replace those in `start`. */
  factsFrom?: string;
  /** A reload of the page starts a new session. */
  reloadEndsSession: boolean;
  predict?: Question;
  body: Block[];
  goals: Goal[];
  /** The lines that the step prints, from `printedLines` in vocabulary.ts. */
  prints: string[];
  hints: SafeHtml[];
  solution: Action[];
  /** Shown once the step is passed. */
  afterwards: Block[];
  /** A question that the student answers in their own words, for the hand-in. */
  write?: string;
  /** The author's tests of the step's Python cell, as code. */
  tests?: string;
  testsFile?: string;
  /** The earlier steps whose Python runs before this step's. */
  uses?: string[];
}

export interface Lab {
  id: string;
  version: number;
  title: string;
  /** What a student will learn, in a sentence or two, for the course map. */
  purpose?: string;
  /** About how long the lab takes. */
  minutes?: number;
  /** The course map lists the further labs from the lowest order up, and then those that have none. */
  order?: number;
  /** The language of the lesson text, as a BCP 47 tag. */
  language: string;
  steps: Step[];
  questions: Question[];
  glossary: { term: string; html: SafeHtml }[];
  /** Help for getting stuck, by topic: "engine", "storage", "recall" or "key". */
  help: Record<string, { title: string; html: SafeHtml }>;
  /** Replacements for the page's own strings. */
  strings: Record<string, string>;
  /** Python that cells and tests can import, by the module's name. */
  modules?: Record<string, string>;
}
