import type { Failure, MainModule } from "../generated/core.js";
import { MemoryLabError } from "./error.js";

type Callable = (this: unknown, ...values: unknown[]) => unknown;

/**
 * Makes every bound function and method throw a `MemoryLabError` when the core fails. The core
 * reports the failure and returns normally, because an exception that left WebAssembly would leak.
 */
export function throwOnFailure(core: MainModule): void {
  let reported: Failure | undefined;
  core.onFailure((failure) => (reported = failure));

  const throwing = (call: Callable): Callable =>
    function (...values) {
      const result = call.apply(this, values);
      if (!reported) return result;
      const { code, message, field } = reported;
      reported = undefined;
      throw new MemoryLabError(code, message, field || undefined);
    };

  function wrapFunctionsOf(owner: object): void {
    for (const name of Object.keys(owner)) {
      // Reading the descriptor avoids running the getter of a bound property.
      const member: unknown = Object.getOwnPropertyDescriptor(owner, name)?.value;
      if (typeof member !== "function" || "values" in member) continue; // An enum has `values`.
      const prototype = Object(member.prototype) as object;
      if ("isDeleted" in prototype) [member, prototype].forEach(wrapFunctionsOf);
      else Reflect.set(owner, name, throwing(member as Callable));
    }
  }

  wrapFunctionsOf(core);
}
