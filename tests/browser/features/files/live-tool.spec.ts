import { strategies } from "../../../../wasm/generated/constants.js";
import { expect } from "@playwright/test";
import { connect, protocols, send, test } from "../../../support/live-student.js";
import { badPaths, callsWith, create, toolCall } from "../../../support/memory-calls.js";
import { callsOf, filesOf, folderOf, playWithTool } from "../../../support/folder-actions.js";

const view = { command: "view", path: "/memories" };
const calling = (...inputs) => ({ calls: inputs.map((input, n) => toolCall(`call_${n}`, input)) });

async function goLiveWithTool(student, server, provider, strategy) {
  await playWithTool(student);
  await student.prompt.getByRole("combobox", { name: "Strategy" }).selectOption(strategy);
  await student.setBudget(90);
  await student.chat.getByRole("button", { name: /mock/ }).click();
  await connect(student.dialog, server, provider);
  await student.dialog.getByRole("radio", { name: /live/i }).check();
  await student.dialog.getByRole("button", { name: "Close" }).click();
}

const isSummary = ({ body }) => !body.tools;

/** Ten turns, each with signed thinking and two rounds of calls, while the window overflows. */
async function holdLongConversation(student, server, strategy) {
  let replies = 0;
  server.respond = (request) => {
    if (isSummary(request)) return { thinking: "Shorter.", pieces: ["They talked."] };
    const steps = [
      calling(view),
      calling(create(`log/${replies}`)),
      { pieces: ["That is noted."] },
    ];
    return { thinking: `Thought ${replies}.`, ...steps[replies++ % steps.length] };
  };
  for (let turn = 1; turn <= 10; turn++)
    await student.say(`Item ${turn} on my list is a long one.`);
  server.respond = (request) => (isSummary(request) ? { pieces: ["They talked."] } : undefined);

  await expect(filesOf(student)).toHaveCount(10);
  expect(server.chats.at(-1).text).not.toContain("Item 1 on");
  expect(server.chats.some(isSummary)).toBe(["summarize", "hierarchical"].includes(strategy));
}

/** Queues steps for the reply alone: a summary may be asked for first. */
function replyWith(server, ...steps) {
  server.respond = (request) => (isSummary(request) ? { pieces: ["They talked."] } : steps.shift());
  return () => steps.length === 0;
}

async function surviveBrokenReplies(student, server, provider) {
  const half = { id: "half", name: "memory", arguments: '{"command":"create","path":"/memories/h' };
  const lost = create("lost");
  const broken = [
    [calling(lost), { pieces: [] }],
    [{ pieces: [], then: "hang" }],
    [{ calls: [half], then: "hang" }],
    [{ calls: [toolCall("whole", lost), { ...half, arguments: "" }], then: "hang" }],
    [calling(lost), { pieces: [], then: "hang" }],
    [{ ...calling(lost), stop: provider === "anthropic" ? "max_tokens" : "length" }],
  ];
  for (const steps of broken) {
    const allSent = replyWith(server, ...steps);
    await send(student, "This one breaks.");
    await expect.poll(allSent).toBe(true);
    if (steps.at(-1).then) await student.button("Stop").click();
    await expect(student.button("Retry")).toBeVisible();
    await student.say("And this one works.");
    await expect(filesOf(student)).toHaveCount(10);
  }
}

async function refuseBadPaths(student, server) {
  const inputs = [
    ...badPaths.flatMap((path) => callsWith(path, "/memories/log/1")),
    ...callsWith("/memories", "/memories/log/1").slice(4),
  ];
  replyWith(server, ...[0, 20, 40].map((from) => calling(...inputs.slice(from, from + 20))));
  await student.say("Try the doors.");
  await expect(callsOf(student).getByRole("group", { name: "Error" })).toHaveCount(inputs.length);
  expect(server.chats.at(-1).text.match(/"is_error":true|"Error: /g)).toHaveLength(inputs.length);
  await expect(filesOf(student)).toHaveCount(10);
}

async function replaceText(student, server) {
  const edit = (name, fields) => ({ command: "str_replace", path: `/memories/${name}`, ...fields });
  replyWith(
    server,
    calling(
      ...[create("lines", "a\nb\nc"), create("twice", "x x")],
      edit("lines", { old_str: "a\nb", new_str: "$& $$" }),
      edit("lines", { old_str: "\nc" }),
      edit("twice", { old_str: "x", new_str: "y" }),
    ),
  );
  await student.say("Edit.");
  await expect(callsOf(student).last()).toContainText("must be unique");
  for (const [name, text] of Object.entries({ lines: "$& $$", twice: "x x" })) {
    await folderOf(student).getByText(name, { exact: true }).click();
    await expect(folderOf(student).getByRole("group", { name })).toHaveText(text);
  }
}

for (const provider of protocols) {
  for (const strategy of strategies) {
    test(`${provider} accepts every request of the tool under ${strategy}, whatever goes wrong`, async ({
      student,
      server,
    }) => {
      test.slow();
      await goLiveWithTool(student, server, provider, strategy);
      await holdLongConversation(student, server, strategy);
      await surviveBrokenReplies(student, server, provider);
      await refuseBadPaths(student, server);
      await replaceText(student, server);
      expect(server.chats.filter(({ status }) => status !== 200)).toEqual([]);
    });
  }
}
