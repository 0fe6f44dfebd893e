/**
 * What a student may rely on, worked out from their actions alone and with none of the merge's code.
 *
 * Each place that holds work has the passes that it must have, and the passes that it must not have.
 * Between the two lies what either answer is right for, such as a reset that is still on its way.
 */
export class Knowledge {
  /** Passes that have reached this place, and that the student has not reset since. */
  readonly passed = new Set<string>();
  /** Resets that have reached this place, of steps that have not been passed again anywhere. */
  readonly reset = new Set<string>();

  learn(other: Knowledge): this {
    for (const step of other.passed) this.passed.add(step);
    for (const step of other.reset) this.reset.add(step);
    return this;
  }

  forgetAll(): this {
    this.passed.clear();
    this.reset.clear();
    return this;
  }
}

export class Model {
  readonly #places: Knowledge[] = [];
  /** The steps that the student has passed, and not reset since. */
  readonly #standing = new Set<string>();
  /** Steps with a second pass that the first did not know of. A reset may leave the other one. */
  readonly #passedTwice = new Set<string>();

  newPlace(): Knowledge {
    const place = new Knowledge();
    this.#places.push(place);
    return place;
  }

  earn(place: Knowledge, step: string): void {
    if (this.#standing.has(step)) this.#passedTwice.add(step);
    this.#standing.add(step);
    for (const { reset } of this.#places) reset.delete(step);
    place.passed.add(step);
  }

  reset(place: Knowledge, step: string): void {
    // A place that shows a pass from before an earlier reset does not know of the present one.
    const isPresentPass = place.passed.has(step) && !this.#passedTwice.has(step);
    for (const { passed } of this.#places) passed.delete(step);
    if (!isPresentPass) return;
    this.#standing.delete(step);
    place.reset.add(step);
  }
}
