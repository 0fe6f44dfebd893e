import { limits } from "../../../lib/transfer/base/limits.js";
import { decodeText } from "../../../lib/transfer/text-decoding.js";
import { sentenceOf } from "../../../wasm/api/error.js";
import type { Core } from "../../../wasm/api/index.js";
import { fetchFile } from "./fetch-file.js";
import { isInline } from "./written-options.js";

/** The text of the checkpoint that the option holds or points to, once the core has accepted it. */
export async function startCheckpoint(option: string, core: Core): Promise<string> {
  try {
    const text = isInline(option)
      ? option
      : decodeText(await fetchFile(new URL(option, document.baseURI), limits.fileBytes));
    core.MemoryAgent.loadState(text).dispose();
    return text;
  } catch (cause) {
    throw new Error(`The option checkpoint cannot be used. ${sentenceOf(cause)}`, { cause });
  }
}
