import { describe, expect, test } from "vitest";
import { listModels } from "../../../../../lib/models/live/index.js";
import {
  address,
  ask,
  failureOf,
  modelFor,
  protocols,
  server,
} from "../../../../support/live-models.js";

describe.each(protocols)("over the %s protocol", (provider) => {
  test("a reply streams in pieces and ends with the billed tokens", async () => {
    const pieces = [];
    const reply = await modelFor(provider).complete(ask(), { onText: (p) => pieces.push(p) });
    expect(pieces).toEqual(["Hello ", "there, ", "Sam."]);
    expect(reply).toEqual({ text: pieces.join(""), usage: { inputTokens: 16, outputTokens: 3 } });
  });

  test("the report holds the very bytes that the server got, without the key", async () => {
    const reports = [];
    await modelFor(provider, { onCall: (report) => reports.push(report) }).complete(ask());
    const [{ sent }] = reports;
    const [got] = server.chats;
    expect(sent).toMatchObject({ method: "POST", url: server.url + got.path, body: got.text });
    expect(got.headers).toMatchObject({ ...sent.headers, authorization: "Bearer test-key" });
    expect(sent.headers.authorization).toBe("Bearer [key hidden]");
  });

  test("every page of the model list is read", async () => {
    expect((await listModels(address(provider))).map(({ id }) => id)).toEqual(server.models);
  });

  test.each(["\n", "\r\n"])(
    "a character cut at any byte arrives whole, with %j line ends",
    async (lineEnd) => {
      const model = modelFor(provider);
      server.script({ pieces: ["ñ日本🧠"], lineEnd });
      await model.complete(ask());
      for (let splitAt = server.streamBytes - 1; splitAt > 0; splitAt--) {
        server.script({ pieces: ["ñ日本🧠"], lineEnd, splitAt });
        expect((await model.complete(ask())).text).toBe("ñ日本🧠");
      }
    },
    120_000,
  );

  test.each([{ thinking: "Hmm.", pieces: ["Yes."] }, { pieces: ["<think>Hm</think>\n", "Yes."] }])(
    "thinking is reported but is no part of the reply: %j",
    async (step) => {
      let report;
      server.script(step);
      const reply = await modelFor(provider, { onCall: (r) => (report = r) }).complete(ask());
      expect([reply.text, report.thought]).toEqual(["Yes.", true]);
    },
  );

  test("a reply that ends at the length limit is kept and marked", async () => {
    let report;
    server.script({ pieces: ["Once"], stop: provider === "openai" ? "length" : "max_tokens" });
    const reply = await modelFor(provider, { onCall: (r) => (report = r) }).complete(ask());
    expect([reply.text, report.truncated]).toEqual(["Once", true]);
  });

  test("the total adds up calls, and guesses where the server gives no count", async () => {
    const model = modelFor(provider);
    await model.complete(ask());
    await model.complete(ask());
    expect(model.spent).toEqual({ inputTokens: 32, outputTokens: 6, calls: 2, guessed: 0 });
    server.script({ usage: false });
    expect(await model.complete(ask())).toEqual({ text: "Hello there, Sam." });
    expect(model.spent).toEqual({ inputTokens: 56, outputTokens: 12, calls: 3, guessed: 1 });
  });

  test("a reply that is cut short still counts, and a refused one does not", async () => {
    const model = modelFor(provider);
    server.script({ then: "close" }, { refuse: { status: 500, type: "api_error", message: "" } });
    await failureOf(model.complete(ask()));
    await failureOf(model.complete(ask()));
    expect(model.spent).toMatchObject({ calls: 1, guessed: 1 });
  });

  test("the cap shortens a reply, then refuses a call before it is sent", async () => {
    const model = modelFor(provider, { tokenCap: 45 });
    await model.complete(ask());
    expect(server.chats[0].body.max_tokens).toBe(provider === "anthropic" ? 45 - 16 : 45 - 24);
    expect((await failureOf(model.complete(ask()))).code).toBe("token-cap");
    expect(server.chats).toHaveLength(1);
  });

  test("calls that overlap cannot pass the cap together", async () => {
    const model = modelFor(provider, { tokenCap: 100 });
    const stop = new AbortController();
    server.script({ then: "hang" });
    let first;
    await new Promise((onText) => {
      first = failureOf(model.complete(ask(), { onText, signal: stop.signal }));
    });
    expect((await failureOf(model.complete(ask()))).code).toBe("token-cap");
    stop.abort();
    await first;
    await expect(model.complete(ask())).resolves.toBeDefined();
  });
});

test("only a server that can count a prompt gives a count", async () => {
  expect(await modelFor("anthropic").countTokens(ask())).toBe(16);
  expect(await modelFor("openai").countTokens(ask())).toBeUndefined();
  server.script({ raw: { status: 404 } });
  expect(await modelFor("anthropic").countTokens(ask())).toBeUndefined();
});

test("a model list that repeats its page comes to an end", async () => {
  const body = JSON.stringify({ data: [{ id: "a" }], has_more: true, last_id: "a" });
  const raw = { status: 200, headers: { "content-type": "application/json" }, body };
  server.script(...Array(20).fill({ raw }));
  expect(await listModels(address("anthropic"))).toHaveLength(1);
  expect(server.received.length).toBeLessThan(5);
});

test("a live model is never taken for the built-in mock", () => {
  expect(modelFor("openai", { model: "mock" }).name).toBe("mock (live)");
});
