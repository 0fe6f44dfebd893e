/** How long the page takes to draw after a message or a move of the slider, on a slowed CPU. */
import { chromium, type Locator, type Page } from "@playwright/test";
import { serveSite } from "../../tests/support/site.js";
import type { LabController } from "../../web/controller/controller.js";
import type { LabElement } from "../../web/controller/lab-element.js";
import { findBrowser } from "../browsers.js";
import { header, median, row } from "./figures.js";

interface Times {
  first: number;
  reply: number;
  all: number;
}

const turns = 1000;
const slowdown = 4;
const rounds = 21;

/**
 * Times from the event to the end of the next frame, and on until a frame holds all that follows from
 * it. A message posted in a frame runs once that frame is painted.
 */
function timeEvent(field: Locator, value: string, ending?: "Enter" | "change"): Promise<Times> {
  return field.evaluate(
    async (input: HTMLInputElement, { value, ending }) => {
      const panel = (input.getRootNode() as ShadowRoot).host as LabElement;
      const parts = [...(panel.getRootNode() as ShadowRoot).querySelectorAll<LabElement>("*")];
      input.value = value;
      let start = performance.now();
      input.dispatchEvent(new Event("input", { bubbles: true }));
      if (ending) {
        await new Promise((resolve) => setTimeout(resolve, 300));
        start = performance.now();
        const key = new KeyboardEvent("keydown", { key: ending, bubbles: true });
        input.dispatchEvent(ending === "Enter" ? key : new Event(ending, { bubbles: true }));
      }
      const frames: { at: number; replied: boolean }[] = [];
      for (let busy = true; busy;) {
        await new Promise(requestAnimationFrame);
        const replied = !panel.lab.conversation.pending;
        busy = !replied || parts.some((part) => part.isUpdatePending);
        const channel = new MessageChannel();
        channel.port2.postMessage(null);
        await new Promise((resolve) => (channel.port1.onmessage = resolve));
        frames.push({ at: performance.now() - start, replied });
      }
      const reply = frames.find(({ replied }) => replied)!;
      return { first: frames[0]!.at, reply: reply.at, all: frames.at(-1)!.at };
    },
    { value, ending },
  );
}

/** Opens a step, fills its chat, and times each action on it. */
async function timeStep(page: Page, step: string): Promise<void> {
  await page.getByRole("navigation", { name: "Steps" }).getByRole("button", { name: step }).click();
  await page.locator("memory-lab-chat").evaluate(async (chat, exchanges) => {
    const { lab } = chat as unknown as { lab: LabController };
    for (let n = 0; n < exchanges; n++) await lab.agent.chat(`My lucky number ${n} is ${n * 7}.`);
    lab.act();
  }, turns / 2);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  const box = page.getByRole("textbox", { name: "Message" });
  const slider = page.getByRole("slider", { name: "Token budget" });
  const longest = Number(await slider.getAttribute("max"));
  const send = (round: number) => timeEvent(box, `What is my lucky number ${round}?`, "Enter");
  const time = async (name: string, act: (round: number) => Promise<Times>) => {
    const took: Times[] = [];
    for (let round = 0; round < rounds; round++) took.push(await act(round));
    const of = (key: keyof Times) => took.map((times) => times[key]);
    const figures = [
      median(of("first")),
      Math.max(...of("first")),
      median(of("reply")),
      median(of("all")),
    ];
    row(step, name, ...figures.map((ms) => ms.toFixed(0)));
  };
  await time("Send a message", send);
  await time("Drag the slider, 0 to 200", (round) => timeEvent(slider, String(round * 10)));
  const along = (round: number) => String(Math.floor((longest * round) / (rounds - 1)));
  await time("Drag the slider over the whole history", (round) => timeEvent(slider, along(round)));
  await time("Release the slider in that range", (round) =>
    timeEvent(slider, along(round), "change"),
  );
  await time("Send with the whole history in the window", send);
}

export default async function drawing(): Promise<void> {
  const site = await serveSite();
  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  header("Place", "Action", "First frame, ms", "Slowest first frame", "Reply", "Every panel");
  for (const step of ["Step 3", "Free play"]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(site.url);
    await timeStep(page, step);
    await page.close();
  }
  await browser.close();
  site.close();
}
