import { inspect } from "node:util";
import { afterEach, describe, expect, test, vi } from "vitest";
import { explainSilence } from "../../../../../lib/models/live/diagnosis.js";
import { listModels } from "../../../../../lib/models/live/index.js";
import { ModelServer } from "../../../../support/model-server/index.js";
import {
  address,
  ask,
  failureOf,
  modelFor,
  protocols,
  server,
} from "../../../../support/live-models.js";

const KEY = "CANARY-123/+x";
const html = { "content-type": "text/html" };

const refusals = [
  ["key-refused", 401, "authentication_error", "invalid key"],
  ["browser-forbidden", 401, "authentication_error", "CORS requests are not allowed for this org"],
  ["browser-forbidden", 403, "permission_error", "CORS requests are not allowed for this org"],
  ["forbidden", 403, "permission_error", "Not for you"],
  ["no-credit", 402, "billing_error", "Pay"],
  ["no-credit", 400, "invalid_request_error", "Your credit balance is too low"],
  ["no-credit", 429, "rate_limit_error", "Monthly cap", "enforced_spend_limit_reached"],
  ["no-credit", 429, "insufficient_quota", "You exceeded your current quota"],
  ["rate-limit", 429, "rate_limit_error", "Slow down"],
  ["overloaded", 529, "overloaded_error", "Busy"],
  ["overloaded", 503, "unavailable_error", "Loading"],
  ["unknown-model", 404, "not_found_error", "model: gone"],
  ["unknown-model", 400, "invalid_request_error", "gone is not a valid model ID"],
  ["too-long", 400, "exceed_context_size_error", "Too much"],
  ["too-long", 413, "request_too_large", "Too much"],
  ["request-refused", 400, "invalid_request_error", "No"],
  ["timeout", 504, "timeout_error", "Late"],
  ["server-error", 500, "api_error", "Oops"],
];

afterEach(() => vi.unstubAllGlobals());

describe.each(protocols)("over the %s protocol", (provider) => {
  test.each(refusals)(
    "%s is the code for %i %s, after one request and without the key",
    async (expected, status, type, words, code) => {
      server.key = KEY;
      const message = `${words} (${KEY}, ${encodeURIComponent(KEY)})`;
      server.script({ refuse: { status, type, message, code, headers: { "x-echo": KEY } } });
      let report;
      const model = modelFor(provider, { onCall: (r) => (report = r) });
      const error = await failureOf(model.complete(ask()));
      expect(error).toBeInstanceOf(Error);
      expect(error.code).toBe(expected);
      expect(error.message).toContain(`${words} ([key hidden], [key hidden])`);
      const everything = inspect([error, report, model], { depth: null, showHidden: true });
      expect(everything).not.toContain("CANARY");
      expect(server.received).toHaveLength(1);
    },
  );

  test.each([
    ["overloaded", { then: "error" }],
    ["cut-short", { then: "close" }],
    ["cut-short", { then: "reset" }],
    ["empty-reply", { pieces: [] }],
    ["empty-reply", { pieces: [" \n", "\u200b"] }],
    ["no-room", { pieces: [], stop: provider === "openai" ? "length" : "max_tokens" }],
    ["declined", { stop: provider === "openai" ? "content_filter" : "refusal" }],
    ["wrong-address", { raw: { status: 200, headers: html, body: "<html>Welcome</html>" } }],
    ["wrong-address", { raw: { status: 404, headers: html, body: "<html>No model</html>" } }],
    ["server-error", { raw: { status: 502, headers: html, body: "<html>Gateway</html>" } }],
  ])("%s is the code for %j, and the next call works", async (code, step) => {
    const model = modelFor(provider);
    server.script(step);
    const error = await failureOf(model.complete(ask()));
    expect(error.code).toBe(code);
    expect(error.message).not.toMatch(/<html|undefined/);
    expect((await model.complete(ask())).text).toBe("Hello there, Sam.");
  });

  test("a web page is not taken for an empty list of models", async () => {
    server.script({ raw: { status: 200, headers: html, body: "<html></html>" } });
    expect((await failureOf(listModels(address(provider)))).code).toBe("wrong-address");
  });

  test("a rate limit says how long to wait", async () => {
    const headers = { "retry-after": "17" };
    server.script({ refuse: { status: 429, type: "rate_limit_error", message: "", headers } });
    expect((await failureOf(modelFor(provider).complete(ask()))).message).toContain("17 seconds");
  });

  test("a server that goes silent times out", async () => {
    server.script({ then: "hang" });
    const model = modelFor(provider, { timeoutMs: 50 });
    expect((await failureOf(model.complete(ask()))).code).toBe("timeout");
  });

  test("a server that has shut down is unreachable", async () => {
    await server.close();
    expect((await failureOf(modelFor(provider).complete(ask()))).code).toBe("unreachable");
  });

  test("a stop ends the reply at that piece, even when the rest has arrived", async () => {
    const stop = new AbortController();
    const onText = vi.fn(() => stop.abort());
    const call = modelFor(provider).complete(ask(), { signal: stop.signal, onText });
    expect((await failureOf(call)).code).toBe("aborted");
    expect(onText).toHaveBeenCalledOnce();
  });

  test("a call that is already stopped sends nothing", async () => {
    const call = modelFor(provider).complete(ask(), { signal: AbortSignal.abort() });
    expect((await failureOf(call)).code).toBe("aborted");
    expect(server.received).toEqual([]);
  });

  test("a listener that throws is not blamed on the server", async () => {
    const call = modelFor(provider).complete(ask(), { onText: () => JSON.parse("{") });
    expect((await failureOf(call)).code).toBe("listener-failed");
  });

  test("a redirect is not followed", async () => {
    const other = await ModelServer.start();
    server.script({ raw: { status: 307, headers: { location: `${other.url}/v1/messages` } } });
    const error = await failureOf(modelFor(provider).complete(ask()));
    await other.close();
    expect([error.code, other.received]).toEqual(["redirected", []]);
  });
});

test("being offline explains a silent remote server, but not a local one", () => {
  vi.stubGlobal("navigator", { onLine: false });
  vi.stubGlobal("origin", "https://lab.example");
  expect(explainSilence(new URL("https://proxy.example")).code).toBe("offline");
  expect(explainSilence(new URL(server.url)).code).toBe("cors");
});
