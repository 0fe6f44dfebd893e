import {
  isOn,
  readOptions,
  type OptionName,
  type WrittenOptions,
} from "../../../lib/lesson/pack/options.js";
import { gradingWarning } from "../../../lib/lesson/pack/grading-warnings.js";
import type { Checks } from "../../../lib/lesson/reader/index.js";
import type { Contents } from "../../../lib/lesson/pack/packer.js";
import { dryRun } from "../../../lib/lesson/dry-run.js";
import type { Lab } from "../../../lib/lesson/types.js";
import { readCourseProxy, type CourseProxy } from "../../../lib/models/live/course-proxy.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { Core } from "../../../wasm/api/index.js";
import { builtInLabs, findLab } from "../../hosting/embed/labs.js";
import { loadEngine } from "../../app/engine.js";
import { translator } from "../../kit/translate.js";
import strings from "../../kit/strings/shell.js";
import { keep, kept, savedOptions } from "./saved-choices.js";
import { optionsUndoing, packedOptions } from "./site-options.js";

/** The site that this page belongs to. */
export const siteAddress = new URL("..", location.href).href;

/** What the instructor has chosen so far. `onChange` is called after every change. */
export class Plan {
  lesson?: Lab;
  options: WrittenOptions = {};
  /** The lesson came from a folder on this computer, so no address leads to it yet. */
  fromFolder = false;
  /** Why the last lab that was asked for could not be read. */
  labProblem?: string;
  /** What is unlikely to be meant in the files of the instructor's own lesson. */
  lessonWarnings: string[] = [];
  /** The steps that these options leave impossible. */
  warnings: string[] = [];
  isBuiltIn = true;
  /** As it was typed. A blank address means that there is none. */
  proxy: CourseProxy = { address: "", protocol: "openai" };
  #core?: Promise<Core>;
  #choice = 0;
  #packed?: WrittenOptions;

  constructor(private readonly onChange: () => void) {}

  get optionProblem(): string | undefined {
    try {
      if (this.lesson) readOptions(this.options, this.lesson);
      return undefined;
    } catch (error) {
      return sentenceOf(error);
    }
  }

  get allowsLiveCalls(): boolean {
    return isOn("live", this.options.live) !== false;
  }

  get proxyProblem(): string | undefined {
    try {
      if (this.#offeredProxy) readCourseProxy(this.#offeredProxy);
      return undefined;
    } catch (error) {
      return sentenceOf(error);
    }
  }

  get #offeredProxy(): CourseProxy | undefined {
    return this.allowsLiveCalls && this.proxy.address.trim() ? this.proxy : undefined;
  }

  setProxy(proxy: CourseProxy): void {
    this.proxy = proxy;
    this.onChange();
  }

  /** The options for a link. They name all that the page of this site would otherwise supply. */
  get linkOptions(): WrittenOptions {
    const options = { ...optionsUndoing(this.#packed ?? {}), ...this.options };
    // A packed checkpoint is too long for an address, so the link inherits it.
    if (options.checkpoint === this.#packed?.checkpoint) delete options.checkpoint;
    return options;
  }

  gradingWarning(way: "hand-in" | "scorm"): string | undefined {
    if (!this.lesson || this.optionProblem) return;
    return gradingWarning(this.lesson, readOptions(this.options, this.lesson), way);
  }

  /** A blank value leaves the option at its default. */
  set(name: OptionName, value: string): void {
    this.options = { ...this.options, [name]: value.trim() };
    if (!value.trim()) delete this.options[name];
    keep(name, this.linkOptions[name]);
    this.warnings = [];
    this.onChange();
    void this.#dryRun();
  }

  /** Opens the lab that the page's address names, or else the one that the site was packed with. */
  start(): Promise<void> {
    return this.chooseLab(kept("lab"));
  }

  /** By a built-in lab's name or a folder's address. Blank is this site's own lesson. */
  chooseLab(name: string | undefined): Promise<void> {
    return this.#choose(name, false, (core, checks, lab) => findLab(lab.trim(), core, checks));
  }

  chooseFolder(files: File[]): Promise<void> {
    return this.#choose("", true, async (core, checks) => {
      const { readPickedLab } = await import("../../hosting/embed/picked-lab.js");
      return { lesson: await readPickedLab(files, { ...checks, core }), builtIn: false };
    });
  }

  /** All that a download must hold, since it cannot fetch anything later. */
  async contents(lab: Lab): Promise<Omit<Contents, "python">> {
    const options = { ...this.options };
    if (this.isBuiltIn) options.lab = lab.id;
    else delete options.lab;
    if (options.checkpoint) {
      const { startCheckpoint } = await import("../../hosting/embed/start-checkpoint.js");
      options.checkpoint = await startCheckpoint(options.checkpoint, await this.#engine());
    }
    return { lab, builtIn: this.isBuiltIn, options, proxy: this.#offeredProxy };
  }

  async #dryRun(): Promise<void> {
    const { lesson, options } = this;
    if (!lesson || this.optionProblem) return;
    const warnings = await dryRun(await this.#engine(), lesson, readOptions(options, lesson)).catch(
      (error: unknown) => [sentenceOf(error)],
    );
    if (options !== this.options || warnings.length === 0) return;
    this.warnings = warnings;
    this.onChange();
  }

  #engine(): Promise<Core> {
    return (this.#core ??= loadEngine(translator(strings, {})).then(({ core }) => core));
  }

  async #choose(
    name: string | undefined,
    fromFolder: boolean,
    find: (core: Core, checks: Checks, name: string) => ReturnType<typeof findLab>,
  ) {
    const choice = ++this.#choice;
    const lessonWarnings: string[] = [];
    const takenIds = builtInLabs.map(({ id }) => id);
    const warn = (warning: string) => lessonWarnings.push(warning);
    try {
      const packed = (this.#packed ??= await packedOptions(siteAddress));
      name ??= packed.lab ?? "";
      const { lesson, builtIn } = await find(await this.#engine(), { takenIds, warn }, name);
      if (choice !== this.#choice) return;
      // The choices in the address apply only to the first lab that loads. A later lab has other
      // steps.
      this.options = this.lesson
        ? { ...this.options, steps: "", step: "" }
        : savedOptions(lesson, packed);
      Object.assign(this, { lesson, fromFolder, lessonWarnings, labProblem: undefined });
      this.isBuiltIn = builtIn;
      this.set("steps", this.options.steps ?? "");
      this.set("step", this.options.step ?? "");
      this.set("lab", name);
    } catch (error) {
      if (choice === this.#choice) this.labProblem = sentenceOf(error);
      this.onChange();
    }
  }
}
