import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { makeLink } from "../../../lib/transfer/link.js";
import { workFile } from "../../../lib/transfer/work-file.js";
import { longWork } from "../growth/hand-in-samples.js";
import { range } from "../growth/measure.js";
import { longMessages, note, turn, word } from "../growth/samples.js";
import { button, downloadBy, type Scenes, type Stage, withFile } from "./stage.js";

const dialogOf = (page: Page) => page.locator("memory-lab-dialog");
const closeDialog = (page: Page) => button(dialogOf(page), "Close").click();

async function openFreePlay(page: Page, options = ""): Promise<void> {
  await page.goto(`?step=free-play${options}`);
  await page.locator("memory-lab-chat").waitFor();
}

async function importFile({ page, measure }: Stage, content: string): Promise<void> {
  await button(page, "Checkpoints").click();
  await withFile("import", content, (path) =>
    measure("Preview", async () => {
      await page.locator("memory-lab-import input").setInputFiles(path);
      await page.locator("memory-lab-preview").waitFor();
    }),
  );
  await measure("Open", async () => {
    await page.locator("memory-lab-preview .primary").click();
    await page.locator("memory-lab-preview").waitFor({ state: "detached" });
  });
}

const messageBox = (page: Page) => page.locator("memory-lab-chat textarea");

async function send(page: Page, message?: string): Promise<void> {
  if (message) await messageBox(page).fill(message);
  await messageBox(page).press("Enter");
  await page.waitForFunction(
    (box) => (box as HTMLTextAreaElement).value === "",
    await messageBox(page).elementHandle(),
  );
}

const sendOne = ({ page, measure }: Stage) =>
  measure("Send a message, and autosave", () => send(page, "What is my name?"));

async function reload({ page, measure }: Stage): Promise<void> {
  await measure("Reload", async () => {
    await page.reload();
    await page.locator("memory-lab-prompt .sheet").waitFor();
  });
}

async function askWhy({ page, measure }: Stage): Promise<void> {
  await measure("Why did it forget?", async () => {
    await button(page, "Why did it forget").click();
    await page.locator("memory-lab-why [role=status] > *").first().waitFor();
  });
  await closeDialog(page);
}

async function saveCheckpoint({ page, measure }: Stage): Promise<void> {
  await button(page, "Checkpoints").click();
  await measure("Save a checkpoint", async () => {
    await button(page, "Save checkpoint").click();
    await page.locator("memory-lab-shelf .entry").first().waitFor();
  });
}

const chatExport = (turns: number) =>
  JSON.stringify([
    {
      name: "A long chat",
      chat_messages: range(turns, turn).map(({ role, content }) => ({
        sender: role === "user" ? "human" : role,
        text: content,
      })),
    },
  ]);

export const studentScenes: Scenes = {
  async "An export of 190,000 turns"(stage) {
    await openFreePlay(stage.page);
    await importFile(stage, chatExport(190_000));
    await sendOne(stage);
    await saveCheckpoint(stage);
  },

  async "20,000 turns"(stage) {
    const { page, measure } = stage;
    await openFreePlay(page);
    await importFile(stage, chatExport(20_000));
    await sendOne(stage);
    await askWhy(stage);
    await button(page, "Compare strategies").click();
    await page.locator("memory-lab-results").waitFor();
    await measure("Compare strategies", async () => {
      await page.locator("memory-lab-comparison select").first().selectOption("My conversation");
      await page.locator("memory-lab-comparison").getByText("After the first 1000").waitFor();
    });
    await closeDialog(page);
    await measure("The first summary", async () => {
      await page.locator("memory-lab-prompt select").first().selectOption("summarize");
      await page.locator("memory-lab-prompt .part.summary").waitFor();
    });
    await send(page, "Where did we walk to?");
    await reload(stage);
  },

  async "25,000 facts, which nearly fill the storage"(stage) {
    const { page, measure } = stage;
    await openFreePlay(page);
    await importFile(stage, range(25_000, (at) => note(at).text).join("\n"));
    await sendOne(stage);
    await reload(stage);
    await measure("Delete a fact", () =>
      page.locator("memory-lab-store [data-removes]").first().click(),
    );
    await measure("Undo", () => button(page, "Undo").click());
    await measure("Open the memory browser", async () => {
      await button(page, "Memory browser").click();
      await page.locator("memory-lab-memories li").first().waitFor();
    });
    await measure("Ask to forget them all", () => button(dialogOf(page), "Forget all").click());
    await measure("Forget them all", async () => {
      await button(dialogOf(page), "Forget for good").click();
      await page.locator("memory-lab-memories li").first().waitFor({ state: "detached" });
    });
  },

  async "A checkpoint of 100,000 turns and 25,000 facts"(stage) {
    const { page, core, measure } = stage;
    const agent = new core.MemoryAgent();
    for (const { role, content } of range(100_000, turn)) agent.shortTerm.add(role, content);
    agent.longTerm.rememberAll(range(25_000, note));
    await openFreePlay(page);
    await importFile(stage, agent.saveState());
    await button(page, "Checkpoints").click();
    await measure("Compare it with another branch", async () => {
      await button(dialogOf(page), "Compare").click();
      await page.locator("memory-lab-compare section").first().waitFor();
    });
  },

  async "Work with 15,000 facts and 1,500 exchanges"(stage) {
    const { page, core, measure } = stage;
    const work = (await longWork(core, 15_000, "manual")).pack();
    work.record.names = ["Ann Lee"];
    await openFreePlay(page, "&hand-in");
    await importFile(stage, workFile(work));
    await button(page, "More").click();
    await measure("Export", async () => {
      await button(page, "Export my work").click();
      await downloadBy(page, button(dialogOf(page), "Download file"));
    });
    await page.goto("?hand-in&step=show-it");
    await measure("Download the hand-in", () => downloadBy(page, button(page, "Download hand-in")));
    await measure("Copy the hand-in", () => button(page, "Copy hand-in").click());
    await measure("See what it holds", () => button(page, "See what it holds").click());
    await page.evaluate(() => localStorage.clear());
    await measure("Open it from a link", async () => {
      await page.goto(makeLink("?", { kind: "work", text: JSON.stringify(work) }));
      await button(page, "Undo").waitFor();
    });
  },

  async "A message of 900 KB"(stage) {
    const { page, measure } = stage;
    await openFreePlay(page);
    await measure("Paste it", () => messageBox(page).fill(longMessages.sentences!(30_000)));
    await measure("Send it", () => send(page));
    await sendOne(stage);
    await askWhy(stage);
    await reload(stage);
  },

  async "1,000 memory files"({ page, measure }) {
    const files = range(1000, (at) => [`${word(at)}.md`, strToU8(note(at).text)] as const);
    await openFreePlay(page);
    await page.locator("memory-lab-folder summary").first().click();
    await withFile("memories.zip", zipSync(Object.fromEntries(files)), (path) =>
      measure("Import and list them", async () => {
        await page.locator("memory-lab-folder input[type=file]").setInputFiles(path);
        await button(page, "Undo").waitFor();
      }),
    );
  },
};
