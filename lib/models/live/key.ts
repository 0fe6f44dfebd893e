import { MemoryLabError } from "../../../wasm/api/error.js";

const HIDDEN = "[key hidden]";

/** Local servers are often given a word such as "ollama" for a key, and a chat may hold that too. */
const SHORTEST_SECRET = 10;

/** The key without what copying tends to bring along. Empty when there is none. */
export function cleanKey(pasted: unknown = ""): string {
  if (typeof pasted !== "string") {
    throw new MemoryLabError("invalid-key", "The key must be text.", "apiKey");
  }
  const key = pasted
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^(?:export\s+)?[A-Z_]+_API_KEY\s*=\s*/, "")
    .replace(/^["'“‘`](.*)["'”’`]$/, "$1")
    .replace(/^Bearer\s+/i, "");
  const stray = key.search(/[^!-~]/);
  if (stray >= 0) {
    throw new MemoryLabError(
      "invalid-key",
      `Character ${stray + 1} of the key is one that no key has, such as a space or "…". ` +
        "Copy the whole key again from where you made it.",
      "apiKey",
    );
  }
  return key;
}

/** The text with the key blanked out, whether it stands there plainly or escaped. */
export function withoutKey(text: string, key: string): string {
  if (key === "") return text;
  const inJson = JSON.stringify(key).slice(1, -1);
  const forms = [key, inJson, inJson.replaceAll("/", "\\/"), encodeURIComponent(key)];
  const anyForm = forms.map((form) => form.replace(/[^\w-]/g, "\\$&")).join("|");
  const pattern = isSecret(key) ? anyForm : `(?<!\\w)(?:${anyForm})(?!\\w)`;
  return text.replace(new RegExp(pattern, "g"), HIDDEN);
}

export function isSecret(key: string): boolean {
  return key.length >= SHORTEST_SECRET;
}
