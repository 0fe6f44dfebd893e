/**
 * Code that is not in the first load, and is loaded before any step that needs it opens. The build
 * draws step 1 without it, and so fails if that step comes to need it.
 */
export class Deferred<Code> {
  loaded?: Code;

  constructor(private readonly name: string) {}

  get needed(): Code {
    if (!this.loaded) throw new Error(`${this.name} must be loaded before this step is drawn.`);
    return this.loaded;
  }
}
