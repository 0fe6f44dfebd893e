import { sentenceOf } from "../../wasm/api/error.js";
import { instantiateCore } from "../../wasm/api/instantiate.js";
import wasmUrl from "../../wasm/generated/core.wasm?url";
import type strings from "../kit/strings/shell.js";
import type { LabParts } from "../controller/controller.js";
import type { Translate } from "../kit/translate.js";

type Engine = Pick<LabParts, "core" | "wasm">;

/** The smallest valid module. If the browser refuses even this, a security policy is the cause. */
const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

async function fetchWasm(): Promise<ArrayBuffer> {
  // The all-in-one script carries the bytes, and a policy may forbid fetching a data address.
  const inline = /^data:.*?,(.*)/.exec(wasmUrl)?.[1];
  if (inline) return Uint8Array.from(atob(inline), (unit) => unit.charCodeAt(0)).buffer;
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}

type Compiled = { wasm: ArrayBuffer; module: WebAssembly.Module };

/** The labs on a page share the compiled code, but each has its own instance and memory. */
let compiled: Promise<Compiled> | undefined;

async function compile(t: Translate<typeof strings>): Promise<Compiled> {
  const wasm = await fetchWasm().catch((cause: unknown) => {
    throw new Error(t("shell.wasmMissing", { cause: sentenceOf(cause) }), { cause });
  });
  try {
    // Compiling the bytes as they arrive is slower: each piece waits for the page's main thread.
    return { wasm, module: await WebAssembly.compile(wasm) };
  } catch (cause) {
    const allowed = await WebAssembly.compile(emptyModule).then(Boolean, () => false);
    throw new Error(t(allowed ? "shell.wasmOld" : "shell.wasmPolicy"), { cause });
  }
}

/** Starts the core, or fails with a sentence that names the cause. */
export async function loadEngine(t: Translate<typeof strings>): Promise<Engine> {
  if (typeof WebAssembly !== "object") throw new Error(t("shell.noWasm"));
  compiled ??= compile(t).catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  const { wasm, module } = await compiled;
  const core = await instantiateCore(module).catch((cause: unknown) => {
    throw new Error(t("shell.wasmOld"), { cause });
  });
  return { wasm, core };
}
