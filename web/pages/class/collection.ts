import builtInLabs from "virtual:labs";
import { type Gradebook, gradebookOf } from "../../../lib/lesson/gradebook/gradebook.js";
import { withoutLate } from "../../../lib/lesson/gradebook/late.js";
import type { Roster } from "../../../lib/lesson/gradebook/roster.js";
import {
  type Checker,
  gather,
  type Gathered,
  type Given,
} from "../../../lib/lesson/hand-in/gather.js";
import { type Report, reportOf } from "../../../lib/lesson/hand-in/table.js";
import type { Lab } from "../../../lib/lesson/types.js";
import type { Core } from "../../../wasm/api/index.js";
import { checkJob, readHandInsJob } from "../../jobs/gathering.js";
import { nextTurnOfThePage, Task } from "../../jobs/task.js";
import { pagesFilled } from "../../kit/pager.js";
import { t } from "./translate.js";

/** What the instructor has decided about the totals. */
interface Rules {
  roster?: Roster & { file: string };
  countsLate: boolean;
  /** The ids of the labs that are left out of the total. */
  uncounted: string[];
  /** The label of the student who was chosen for each name that could not be matched. */
  choices: ReadonlyMap<string, string>;
}

const firstRules: Rules = { countsLate: true, uncounted: [], choices: new Map() };

/** The hand-ins that the instructor has given so far, and the report on them. */
export class Collection {
  report?: Report;
  gradebook?: Gradebook;
  rules = firstRules;
  /** The checking that is under way. */
  task?: Task;
  /** It stays set after the checking, until the tables have been drawn. */
  isBusy = false;
  ownLab?: Lab;
  /** Brings back what was cleared. It lasts until other hand-ins are checked. */
  undoClear?: () => void;
  readonly core: Core;
  /** The core's bytes, which the sandbox needs for its own copy. */
  readonly wasm: ArrayBuffer;
  readonly #redraw: () => void;
  #counting = new Map<string, string[]>();
  #given: Given[] = [];
  #gathered: Gathered = { checked: [], setAside: [] };
  #queue: Promise<void> = Promise.resolve();

  constructor(core: Core, wasm: ArrayBuffer, redraw: () => void) {
    this.core = core;
    this.wasm = wasm;
    this.#redraw = redraw;
  }

  add(files: Given[]): Promise<void> {
    if (files.length === 0) return Promise.resolve();
    return this.#inTurn(async () => this.#keep(files, await this.#check(files, this.ownLab)));
  }

  /** Checks everything again, since this lesson may be the one that some hand-ins were made with. */
  useLab(lab: Lab): Promise<void> {
    return this.#inTurn(async () => {
      const files = this.#given;
      const found = await this.#check(files, lab);
      this.ownLab = lab;
      this.#forgetFiles();
      this.#keep(files, found);
    });
  }

  count(lab: Lab, stepIds: string[]): void {
    this.#counting.set(lab.id, stepIds);
    this.#tabulate();
  }

  async useRoster(file: Given): Promise<void> {
    const { readRoster } = await import("../../../lib/lesson/gradebook/roster.js");
    const roster = await readRoster(await file.open());
    // For a large class, reading the roster and matching it take too long together.
    await nextTurnOfThePage();
    this.decide({ roster: { ...roster, file: file.name } });
  }

  decide(change: Partial<Rules>): void {
    const countedLate = this.rules.countsLate;
    this.rules = { ...this.rules, ...change };
    // The rules bear on the report only through the files that they leave out as late.
    this.#tabulate(countedLate && this.rules.countsLate ? this.report : undefined);
  }

  clear(): void {
    const [given, gathered, counting, rules] = [
      this.#given,
      this.#gathered,
      this.#counting,
      this.rules,
    ];
    this.undoClear = () => {
      this.rules = { ...rules, roster: this.rules.roster ?? rules.roster };
      this.#counting = counting;
      this.#keep(given, gathered);
    };
    this.rules = firstRules;
    this.#forgetFiles();
  }

  #forgetFiles(): void {
    this.#given = [];
    this.#gathered = { checked: [], setAside: [] };
    this.#counting = new Map();
    this.#tabulate();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const turn = async () => {
      this.isBusy = true;
      try {
        await work();
        await pagesFilled();
      } finally {
        this.isBusy = false;
        this.#redraw();
      }
    };
    return (this.#queue = this.#queue.then(turn, turn));
  }

  /** Rejects if the instructor cancels it. */
  async #check(files: Given[], ownLab?: Lab): Promise<Gathered> {
    const task = (this.task = new Task(this, t("class.progress")));
    task.onProgress = this.#redraw;
    const checker: Checker = {
      core: this.core,
      signal: task.signal,
      findLab: async (id) =>
        id === ownLab?.id ? ownLab : builtInLabs.find((lab) => lab.id === id)?.load(),
      onProgress: (done, total) => task.pause({ done, total }),
      elsewhere: {
        read: (bytes) => task.run(readHandInsJob, bytes),
        check: (lab, json) => task.run(checkJob, lab, json),
      },
    };
    try {
      await task.pause({ done: 0, total: files.length });
      return await gather(files, checker);
    } finally {
      task.end();
      this.task = undefined;
      this.#redraw();
    }
  }

  #keep(files: Given[], { checked, setAside }: Gathered): void {
    this.undoClear = undefined;
    this.#given = [...this.#given, ...files];
    this.#gathered.checked.push(...checked);
    this.#gathered.setAside.push(...setAside);
    this.#tabulate();
  }

  #tabulate(unchanged?: Report): void {
    const { roster, countsLate, uncounted, choices } = this.rules;
    const accepted = countsLate ? this.#gathered : withoutLate(this.#gathered, roster);
    const report = unchanged ?? reportOf(accepted, (lab) => this.#counting.get(lab.id));
    const counted = report.tables.filter(({ lab }) => !uncounted.includes(lab.id));
    this.report = this.#given.length > 0 ? report : undefined;
    this.gradebook =
      this.#gathered.checked.length > 0
        ? gradebookOf(counted, roster, choices, accepted.setAside)
        : undefined;
    // For a large class, working the tables out and drawing them take too long together.
    setTimeout(this.#redraw);
  }
}
