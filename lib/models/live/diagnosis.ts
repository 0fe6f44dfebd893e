import type { MemoryLabError } from "../../../wasm/api/error.js";
import { isLoopback } from "./address.js";
import { failure, type FailureCode } from "./protocol/failure.js";
import { withoutKey } from "./key.js";

const LONGEST_QUOTE = 300;

/** The part of an `APIError` that both SDKs share. An error inside a stream has no status. */
export interface Refusal {
  status?: number;
  headers?: Headers;
  error?: unknown;
  message: string;
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return thrown instanceof Error && "headers" in thrown && thrown.headers !== undefined;
}

/** The innermost object of an error body, which is where servers put the message and the codes. */
function detailOf(body: unknown): Record<string, unknown> {
  if (typeof body === "string") return { message: body };
  if (typeof body !== "object" || body === null) return {};
  return "error" in body && body.error ? detailOf(body.error) : { ...body };
}

/** Servers disagree on statuses, so their words count too. The first rule that fits wins. */
function classify(status: number | undefined, words: string): FailureCode {
  const is = (...statuses: number[]) => status !== undefined && statuses.includes(status);
  const says = (pattern: RegExp) => pattern.test(words);
  if (is(401, 403) && says(/\bcors\b|browser/i)) return "browser-forbidden";
  if (is(401) || says(/authentication_error|api.key.(not.valid|invalid)/i)) return "key-refused";
  if (is(402) || says(/billing_error|insufficient.(quota|credit)|credit balance/i)) {
    return "no-credit";
  }
  if (says(/spend(ing)?.limit|usage limits|budget.*exceeded/i)) return "no-credit";
  if (is(429) || says(/rate_limit_error/)) return "rate-limit";
  if (is(503, 529) || says(/overloaded/i)) return "overloaded";
  if (is(413) || says(/context.(size|length|window)|prompt is too long/i)) return "too-long";
  if (says(/model_not_found|(invalid|unknown|not a valid) model/i)) return "unknown-model";
  if (is(404) && says(/\bmodel\b/i)) return "unknown-model";
  if (is(404, 405)) return "wrong-address";
  if (is(403)) return "forbidden";
  if (is(408, 504)) return "timeout";
  return status === undefined || status >= 500 ? "server-error" : "request-refused";
}

function waitFrom(headers?: Headers): string {
  const after = headers?.get("retry-after") ?? "";
  const seconds = Math.ceil(Number(after) || (Date.parse(after) - Date.now()) / 1000);
  if (!(seconds > 0)) return "a minute";
  return seconds === 1 ? "a second" : `${seconds} seconds`;
}

/** Why a server said no. */
export function explainRefusal(refusal: Refusal, server: URL, key: string): MemoryLabError {
  const detail = detailOf(refusal.error);
  const message = typeof detail.message === "string" ? detail.message : refusal.message;
  // OpenRouter gives the status of a failure in mid-stream as its code.
  const status = refusal.status ?? (typeof detail.code === "number" ? detail.code : undefined);
  const isWebPage = /<(!doctype|html)/i.test(message);
  const code = classify(status, isWebPage ? "" : `${message} ${JSON.stringify(detail)}`);
  // The key is blanked out before the text is cut, or half of it could stay.
  const said = isWebPage ? "" : withoutKey(message, key).replace(/\s+/g, " ").trim();
  const quote = said.length > LONGEST_QUOTE ? `${said.slice(0, LONGEST_QUOTE)}…` : said;
  return failure(code, { host: server.host, wait: waitFrom(refusal.headers) }, quote);
}

/** Why no answer came at all. A browser hides the reason from the page, so there we list them. */
export function explainSilence(server: URL): MemoryLabError {
  const { navigator, origin } = globalThis as { navigator?: { onLine?: boolean }; origin?: string };
  const { host } = server;
  if (navigator?.onLine === false && !isLoopback(server)) return failure("offline");
  if (origin === undefined) return failure("unreachable", { host });
  return failure("cors", { host, origin, advice: corsAdvice(server, origin) });
}

function corsAdvice(server: URL, origin: string): string {
  if (origin === "null") {
    return "A page opened from a file or in a sandbox has no origin that is safe to allow: open the lab from its web address, in a tab of its own.";
  }
  return isLoopback(server)
    ? `For Ollama, start it with OLLAMA_ORIGINS=${origin}. Chrome may ask for permission to reach your local network: allow it. Safari may block local servers altogether. The mock model still works.`
    : "A firewall, a content blocker or an organisation's ban on browser calls can also cause this. The mock model still works.";
}
