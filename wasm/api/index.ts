import { optionsOf, refuseOthers } from "./boundary.js";
import { MemoryLabError } from "./error.js";
import { instantiateCore, type Wasm } from "./instantiate.js";
import type { Core } from "./types.js";

export { MemoryLabError };
export type * from "./types.js";

/** In the package, core.wasm lies beside this module. In a checkout, the build keeps it apart. */
function wasmAddress(): URL {
  const here = import.meta.url;
  const inCheckout = new URL(here).pathname.endsWith(".ts");
  return new URL(inCheckout ? "../generated/core.wasm" : "./core.wasm", here);
}

async function read(address: URL): Promise<BufferSource> {
  if (address.protocol === "file:") {
    // Named through a variable, so that a bundler for browsers leaves it alone.
    const name = "node:fs/promises";
    const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
      readFile(path: URL): Promise<BufferSource>;
    };
    return files.readFile(address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return response.arrayBuffer();
}

async function defaultWasm(): Promise<BufferSource> {
  const address = wasmAddress();
  try {
    return await read(address);
  } catch (cause) {
    throw new MemoryLabError("load-failed", `Could not read ${address.href}.`, undefined, {
      cause,
    });
  }
}

/** Starts the C++ core. One result serves any number of agents and memories. */
export async function loadCore(options?: { wasm?: Wasm }): Promise<Core> {
  const { wasm, ...others } = optionsOf(options);
  refuseOthers(others);
  return instantiateCore(wasm ?? (await defaultWasm()));
}
