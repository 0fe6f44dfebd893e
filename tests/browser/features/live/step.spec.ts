import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import {
  connect,
  doLiveStep,
  goLive,
  protocols,
  send,
  stateFile,
  test,
} from "../../../support/live-student.js";
import { siteFolder } from "../../../support/site.js";

for (const provider of protocols) {
  test(`step 8 works over the ${provider} protocol`, async ({ student, server, page }) => {
    const { estimate, billedIn, billedOut } = await doLiveStep(student, server, provider);
    await expect(student.prompt.getByText(new RegExp(`\\b${estimate} tokens`))).not.toHaveCount(0);
    await expect(student.prompt).toContainText(
      `estimated ${estimate} tokens. The server billed ${billedIn}`,
    );
    expect(billedOut).toBe(3);
    await expect(student.guide).toContainText(
      /Used so far: \d+ tokens \(\d+ in, 6 out\) in 2 calls/,
    );

    await student.guide.getByText("The exact request").click();
    const shown = await student.guide.getByText(/^POST http/).innerText();
    expect(shown).toContain(`POST ${server.url}${server.chats[1].path}`);
    expect(JSON.parse(shown.slice(shown.indexOf("{")))).toEqual(server.chats[1].body);
    for (const { body, status } of server.chats) {
      expect(Object.keys(body).join()).not.toMatch(/temperature|top_p|top_k/);
      expect(status).toBe(200);
    }

    await student.button("Delete agent_state.json and forget the key").click();
    await student.say("What is my name?");
    await expect(student.turns.last()).toContainText("Sure: your name is Sam");
    expect(server.chats).toHaveLength(2);
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
      "agent_state",
    );
  });

  test(`characters cut between chunks arrive whole over ${provider}`, async ({
    student,
    server,
  }) => {
    await goLive(student, server, provider);
    for (const lineEnd of ["\n", "\r\n"]) {
      server.script({ pieces: ["ñ日本🧠"], lineEnd, splitAt: "everywhere" });
      await student.say("Say it.");
      await expect(student.turns.last().getByRole("paragraph")).toHaveText("ñ日本🧠");
    }
    expect((await stateFile(student)).match(/"ñ日本🧠"/g)).toHaveLength(2);
  });
}

test("an SDK is loaded only on connecting, and only the one in use", async ({
  student,
  server,
  page,
}) => {
  const scripts = [];
  page.on("request", (request) => {
    if (request.url().endsWith(".js")) scripts.push(new URL(request.url()).pathname);
  });
  // From the disk, since the browser drops a response's body when the page reloads.
  const loaded = (mark) =>
    scripts.some((path) => readFileSync(join(siteFolder, path), "utf8").includes(mark));
  await page.reload();
  await student.open(8);
  await expect(student.guide.getByLabel("API key")).toBeVisible();
  expect(loaded("X-Stainless")).toBe(false);
  await connect(student.guide, server, "openai");
  expect([loaded("OPENAI_BASE_URL"), loaded("ANTHROPIC_BASE_URL")]).toEqual([true, false]);
});

test("any step and free play can switch between the mock and a live model", async ({
  student,
  server,
}) => {
  await student.open(2);
  await student.button("Model: mock").click();
  await connect(student.dialog, server);
  await student.button("Close").click();
  await student.say("My name is Ada.");
  await expect(student.turns.last()).toContainText("Hello there, Ada.");

  await student.open("Free play");
  await student.say("My name is Bo.");
  await expect(student.turns.last()).toContainText("Hello there, Bo.");
  await student.button("Model: made-up-haiku").click();
  await student.dialog.getByRole("radio", { name: "The mock" }).check();
  await student.button("Close").click();
  await student.say("What is my name?");
  await expect(student.turns.last()).toContainText("Sure: your name is Bo.");
  expect(server.chats).toHaveLength(2);
});

test("one click asks a live model the prompt that the mock saw, and writes nothing", async ({
  student,
  server,
}) => {
  await student.open(2);
  await student.say("My name is Ada.");
  await student.button("Ask a live model this prompt").click();
  await connect(student.dialog, server);
  await student.button("Count its tokens (free)").click();
  await expect(student.dialog).toContainText(/The server counts \d+/);
  expect(server.chats).toEqual([]);
  await student.button("Close").click();

  await student.say("What is my name?");
  await student.button("Ask a live model this prompt").click();
  await expect(student.dialog.getByRole("group", { name: "The mock" })).toContainText(
    "Sure: your name is Ada.",
  );
  await expect(student.dialog.getByRole("group", { name: "made-up-haiku" })).toContainText(
    "Hello there, Ada.",
  );
  expect(server.chats[0].body.messages.map(({ content }) => content)).toEqual([
    "My name is Ada.",
    "Sure: your name is Ada.",
    "What is my name?",
  ]);
  await student.button("Close").click();
  await expect(student.turns).toHaveCount(4);
});

test("a window that begins with a reply is adjusted, and the page says so", async ({
  student,
  server,
}) => {
  await goLive(student, server);
  server.script({ thinking: "A private thought." });
  await student.say("My name is Sam.");
  await expect(student.prompt).toContainText("The model thought first");
  await student.setBudget(6);
  await student.say("Who am I?");
  await expect(student.prompt.getByRole("note")).toContainText("must begin with the user");
  expect(server.chats[1].text).toContain("Hello there, Sam.");
  expect(server.chats[1].text).not.toContain("private thought");
});

test("a call that would pass the cap is not sent until the cap is raised", async ({
  student,
  server,
}) => {
  await goLive(student, server);
  const setCap = async (typed) => {
    await student.guide.getByLabel("Token cap").fill(typed);
    await student.guide.getByLabel("Token cap").blur();
  };
  await setCap("20");
  await setCap("-5");
  await expect(student.guide.getByRole("alert")).toContainText("whole number");
  const box = await send(student, "Hello");
  await expect(student.chat.getByRole("alert")).toContainText("0 of 20 tokens");
  expect(server.chats).toEqual([]);
  await setCap("1,000");
  await student.button("Retry").click();
  await expect(box).toHaveValue("");
  expect(server.chats[0].body.max_tokens).toBeGreaterThan(900);
  expect(server.chats[0].body.max_tokens).toBeLessThan(1000);
});

test("a double click on Send does not stop the reply", async ({ student, server }) => {
  await goLive(student, server);
  server.script({ pieces: ["So far"], then: "hang" });
  await student.chat.getByRole("textbox", { name: "Message" }).fill("Hello");
  // The delay lets the button turn into Stop between the two clicks.
  await student.button("Send").dblclick({ delay: 200 });
  await expect(student.turns.last()).toContainText("So far");
  await expect(student.button("Stop")).toBeVisible();
});
