import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expectAccessible } from "../../support/axe.js";
import { expect, strictPolicy, test } from "../../support/course-test.js";
import { ownLab, pack } from "../../support/packing.js";
import { Student } from "../../support/student.js";

const core = "**/*.wasm";

/** Holds back the matching responses, and returns the function that lets them through. */
async function hold(page, files = core) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

const marks = (page, name) =>
  page.evaluate((name) => performance.getEntriesByName(`memory-lab:${name}`).length, name);
const expectMark = (page, name) => expect.poll(() => marks(page, name)).toBe(1);
const open = (page, address) => page.goto(address, { waitUntil: "domcontentloaded" });
const nameBox = (page) => page.getByRole("textbox", { name: "A name" });
const example = (page) => page.getByRole("region", { name: "Try it" });

/** The place and look of all that stands above the page's own checks, which only the core can run. */
const drawing = (page) =>
  page
    .locator("header, header *, h2, .label, .prose, section.card, section.card *")
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.checkVisibility() && !part.closest(".afterwards, [aria-current] *"))
        .map((part) => {
          const { x, y, width, height } = part.getBoundingClientRect();
          const { color, background, font, border } = getComputedStyle(part);
          const text = part.textContent.replace(/\s+/g, " ");
          return { text, box: [x, y, width, height], look: [color, background, font, border] };
        }),
    );

test("step 1 is painted from at most 60 KB under a strict policy, while the rest is on its way", async ({
  page,
  serve,
}) => {
  const url = await serve({ headers: { "Content-Security-Policy": strictPolicy } });
  const [bodies, asked, trouble] = [[], [], []];
  page.on("request", (request) => asked.push(request.url()));
  page.on("response", (response) => bodies.push(response.body()));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  const release = await hold(page, "**/assets/*");
  await open(page, url);

  await expect(page.getByText("Does a chatbot remember")).toBeVisible();
  await expectMark(page, "painted");
  const files = await Promise.all(bodies);
  expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThanOrEqual(60_000);
  expect(asked.filter((file) => /\.wasm$/.test(file))).toHaveLength(1);
  expect(await marks(page, "ready")).toBe(0);
  await new Student(page).expectNotPassed(1);

  release();
  await expectMark(page, "ready");
  expect(await marks(page, "painted")).toBe(1);
  expect(trouble).toEqual([]);
});

for (const [width, colorScheme, query] of [
  [1280, "light", "?theme=dark&step=set-up"],
  [700, "dark", ""],
  [320, "dark", "?theme=light"],
]) {
  test(`nothing moves or changes its look when the lab takes over, at ${width} px`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height: 600 });
    await page.emulateMedia({ colorScheme });
    const release = await hold(page);
    await open(page, site.url + query);
    await page.getByRole("main").evaluate((main) => {
      main.scrollTop = 60;
      return new Promise((scrolled) => main.addEventListener("scroll", scrolled));
    });
    const early = await drawing(page);
    expect(early.length).toBeGreaterThan(80);

    release();
    await expectMark(page, "ready");
    const near = (box) => box.map((length) => expect.closeTo(length, 0));
    expect(await drawing(page)).toEqual(early.map((part) => ({ ...part, box: near(part.box) })));
  });
}

test("what is typed and pressed before the core arrives is acted on once and in order", async ({
  page,
  site,
}) => {
  const student = new Student(page);
  const release = await hold(page);
  await open(page, site.url);
  await nameBox(page).fill("Noor");
  await nameBox(page).press("Enter");
  await student.button("Ask it").click();
  await page.getByRole("switch", { name: "Memory" }).dblclick();
  await nameBox(page).fill("Nora");
  await nameBox(page).press("ArrowLeft");

  release();
  await expect(example(page).getByRole("status").nth(1)).toContainText("Noor");
  await expect(page.getByRole("switch", { name: "Memory" })).toBeChecked();
  await page.keyboard.type("m");
  await expect(nameBox(page)).toHaveValue("Norma");
});

test("a press that is under way when the core arrives is not lost, and the last chosen step opens", async ({
  page,
  site,
}) => {
  const student = new Student(page);
  const release = await hold(page);
  await open(page, site.url);
  await student.stepButton(3).click();
  await student.stepButton(9).hover();
  await page.mouse.down();
  release();
  await page.waitForURL(/step=set-up/, { waitUntil: "commit" });
  await page.mouse.up();
  await expect(student.stepButton(9)).toHaveAttribute("aria-current", "step");
  await expect(student.guide.locator(".prose").first()).not.toBeEmpty();
});

test("a core that does not arrive can be tried again, and the input stays", async ({
  page,
  site,
}) => {
  const student = new Student(page);
  await page.route(core, (route) => route.fulfill({ status: 503 }));
  await open(page, site.url);
  await nameBox(page).fill("Noor");
  await student.button("Tell it").click();
  await expect(page.getByRole("alert")).toContainText("did not arrive (HTTP 503)");
  await expect(nameBox(page)).toHaveValue("Noor");
  await expectAccessible(page, "the early page");

  await page.unroute(core);
  await student.button("Try again").click();
  await expect(example(page).getByRole("status").first()).toContainText("Noor");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("nobody who will see something else is shown step 1 first", async ({
  page,
  site,
  serve,
  scratch,
}) => {
  const student = new Student(page);
  const expectOnlyWaiting = async (address) => {
    await page.goto("about:blank");
    await open(page, address);
    await expect(page.getByRole("status"), address).toHaveText("Loading Memory Lab…");
    await expect(student.guide, address).toHaveCount(0);
    expect(await marks(page, "painted"), address).toBe(0);
  };
  const release = await hold(page);
  for (const end of [
    "?step=6",
    "?lab=budget",
    "?steps=2-3",
    "?graded",
    "?present=on",
    "?live=off",
    "#link",
  ])
    await expectOnlyWaiting(site.url + end);
  await expectOnlyWaiting(
    await serve({ folder: pack("site", join(scratch, "own"), "--lab", ownLab) }),
  );

  release();
  await page.goto(site.url);
  await student.open(6);
  const releaseAgain = await hold(page);
  await expectOnlyWaiting(site.url);
  releaseAgain();
  await expect(student.stepButton(6)).toHaveAttribute("aria-current", "step");
  await expectMark(page, "painted");
});
