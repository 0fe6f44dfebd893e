import { expect, test } from "vitest";
import { KeyDetector, looksLikeKey } from "../../../../web/controller/key-detector.js";

test.each([
  "sk-ant-api03-made-up",
  'export OPENAI_API_KEY="sk-proj-madeupmadeup"',
  "gsk_made1up2Made3Up4madeUpMadeUp",
  "AIzaMadeUp-madeUp_madeUpMadeUp",
  "my key is 0a1b2c3d4e5f60718293a4b5c6d7e8f9, thanks",
])("%s looks like a key", (text) => expect(looksLikeKey(text)).toBe(true));

test.each([
  "A risk-adjusted task-oriented plan in sk-learn",
  "Donaudampfschifffahrtsgesellschaftskapitaen",
  "const base64EncodedUtf8Conversation = 1;",
  "See https://example.org/d/0a1b2c3d4e5f60718293a4b5c6d7e8f9/edit",
  "My card is 4111111111111111111111.",
])("%s does not look like a key", (text) => expect(looksLikeKey(text)).toBe(false));

test("an entered key is found inside a word, unless it is as short as an ordinary word", () => {
  const keys = new KeyDetector();
  keys.add("CANARY-123");
  keys.add("ollama");
  expect(keys.findsKeyIn('{"key":"CANARY-123"}')).toBe(true);
  expect(keys.findsKeyIn("CANARY-124 and ollama")).toBe(false);
});
