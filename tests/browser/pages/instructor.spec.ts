import { unzipSync } from "fflate";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "../../support/axe.js";
import { expect, framed, strictPolicy, test } from "../../support/course-test.js";
import { ownLab, pack } from "../../support/packing.js";
import { Student } from "../../support/student.js";

const previewOf = (page) => new Student(page.getByRole("region", { name: "Preview" }));

async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: `Download: ${name}` }).click();
  return readFileSync(await (await download).path());
}

test("the chosen options reach the preview and both snippets", async ({
  page,
  serve,
  coursePage,
}) => {
  await page.goto(`${await serve()}instructor/`);
  const preview = previewOf(page);
  await page.getByRole("checkbox", { name: "1. Set up" }).uncheck();
  await page.getByText("Starting state and storage").click();
  const budget = page.getByRole("textbox", { name: "Token budget" });
  await budget.fill("lots");
  await budget.blur();
  await expect(page.getByRole("alert")).toContainText('budget cannot be "lots"');
  await budget.fill("40");
  await page.getByLabel("Starting facts").fill('My motto is "<b> & co".');
  await page.getByLabel("Starting facts").blur();
  await expect(preview.stepButton(2)).toHaveAttribute("aria-current", "step");

  const snippets = ["Frame", "Script"].map((name) =>
    page.getByRole("group", { name, exact: true }).innerText(),
  );
  await coursePage((await Promise.all(snippets)).join("\n"));
  for (const student of [new Student(page.frameLocator("iframe")), new Student(page)]) {
    await student.say("What is my motto?");
    await expect(student.prompt).toContainText('My motto is "<b> & co".');
    await expect(student.output).toContainText("(budget 40)");
  }
});

test("downloads of an instructor's own lessons equal what the command packs", async ({
  page,
  serve,
  scratch,
}) => {
  await page.goto(
    `${await serve({ headers: { "Content-Security-Policy": strictPolicy } })}instructor/`,
  );
  const broken = join(scratch, "broken");
  cpSync(ownLab, broken, { recursive: true });
  writeFileSync(join(broken, "strings.yaml"), "\nguide.remembre: Guardar");
  await page.getByText("Use your own lessons").click();
  await page.getByLabel("A folder on this computer").setInputFiles(broken);
  await expect(page.getByRole("alert")).toContainText("strings.yaml:2:");
  await page.getByLabel("A folder on this computer").setInputFiles(ownLab);
  await expect(previewOf(page).button("Guardar este hecho")).toBeVisible();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");

  const packed = (format) =>
    pack(format, join(scratch, format), "--lab", ownLab, "--set", "theme=dark");
  expect((await downloaded(page, "Single file")).equals(readFileSync(packed("html")))).toBe(true);
  expect((await downloaded(page, "SCORM package")).equals(readFileSync(packed("scorm")))).toBe(
    true,
  );
  const site = packed("site");
  const zipped = unzipSync(await downloaded(page, "Site"));
  expect(Object.keys(zipped)).toContain("index.html");
  for (const [path, bytes] of Object.entries(zipped)) {
    expect(readFileSync(join(site, path)).equals(bytes), path).toBe(true);
  }

  writeFileSync(join(broken, "strings.yaml"), await downloaded(page, "Strings"));
  expect(readFileSync(pack("html", join(scratch, "all.html"), "--lab", broken), "utf8")).toContain(
    "Guardar este",
  );
});

test("the host check tells a sandbox from an open frame", async ({ page, serve }) => {
  const address = "index.html?host-check";
  const pages = { "/course": framed(address) + framed(address, 'sandbox="allow-scripts"') };
  await page.goto(`${await serve({ pages })}course`);
  for (const [place, verdict] of [/Works/, /Blocked/].entries()) {
    const frame = page.getByTitle("Lab", { exact: true }).nth(place);
    // Chromium does not draw a frame of another origin while it is out of sight.
    await frame.scrollIntoViewIfNeeded();
    const row = (name) => frame.contentFrame().getByRole("row", { name });
    await expect(row(/^Code cells/)).toContainText("Works");
    await expect(row(/^Saving work/)).toContainText(verdict);
    await row(/^New tab/)
      .getByRole("button")
      .click();
    await expect(row(/^New tab/)).toContainText(verdict);
  }
});

test("the instructor's page passes the automatic accessibility rules", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.goto(`${site.url}instructor/`);
  await previewOf(page).expectPassed(1);
  for (const summary of await page.getByText(/^(Use your own|Starting state|Test what)/).all())
    await summary.click();
  await expectAccessible(page);
});

test("the choices survive a reload, and a link cannot add an option that has no field", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}instructor/?models=https://models.example/&steps=99`);
  await page.getByRole("combobox", { name: "Lab" }).selectOption("Fitting a budget");
  await page.getByRole("checkbox", { name: "1. Count messages" }).uncheck();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await page.getByText("Starting state and storage").click();
  await page.getByLabel("Starting facts").fill("Tea | coffee\nI row.");
  await page.getByLabel("Where the lab is hosted").fill("https://course.example/lab/");

  const link = page.getByRole("group", { name: "Link", exact: true });
  const choices = async () => Object.fromEntries(new URL(await link.innerText()).searchParams);
  const before = await choices();
  expect(Object.keys(before).sort()).toEqual(["facts", "lab", "steps", "theme"]);

  await page.reload();
  await expect(link).toContainText("https://course.example/lab/?");
  expect(await choices()).toEqual(before);
  await expect(page.getByRole("checkbox", { name: "1. Count messages" })).not.toBeChecked();
  await expect(page.getByRole("combobox", { name: "Theme" })).toHaveValue("dark");
  await expect(page.getByLabel("Starting facts")).toHaveValue("Tea | coffee\nI row.");
});

test("the Theme menu has room for its words on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.url}instructor/`);
  const [given, needed] = await page.getByRole("combobox", { name: "Theme" }).evaluate((menu) => {
    const given = menu.offsetWidth;
    Object.assign(menu.style, { width: "max-content", maxWidth: "none" });
    return [given, menu.offsetWidth];
  });
  expect(given).toBeGreaterThanOrEqual(needed);
});

test("a packed site's own page starts from its options, and its link can undo them", async ({
  page,
  serve,
  scratch,
}) => {
  const options = ["steps=new-session", "hand-in=on", "budget=5"].flatMap((set) => ["--set", set]);
  const folder = pack("site", join(scratch, "site"), ...options);
  await page.goto(`${await serve({ folder })}instructor/`);
  const link = page.getByRole("group", { name: "Link", exact: true });
  await expect(link).toContainText("steps=new-session&hand-in=on&budget=5");
  await expect(page.getByRole("group", { name: "Script" })).toContainText('hand-in="on"');

  await page.getByLabel("Students hand in their work").uncheck();
  await page.getByRole("textbox", { name: "Token budget" }).fill("");
  await page.getByRole("textbox", { name: "Token budget" }).blur();
  await page.getByRole("combobox", { name: "Lab" }).selectOption("Fitting a budget");
  await expect(link).toContainText("lab=budget");
  await page.reload();
  await page.goto(await link.innerText());

  const student = new Student(page);
  await expect(student.prompt.getByRole("slider", { name: "Token budget" })).toHaveValue("120");
  await student.open(6);
  await expect(page.getByRole("region", { name: "Hand in" })).toHaveCount(0);
});

test("one panel alone gets a warning for the hand-in and for SCORM", async ({ page, site }) => {
  await page.goto(`${site.url}instructor/?hand-in=on&panel=chat`);
  await expect(page.getByText("The hand-in will not work")).toBeVisible();
  await expect(page.getByText("A SCORM package will not work")).toBeVisible();
  await page.getByRole("combobox", { name: "Show" }).selectOption("Whole lab");
  await expect(page.getByText("will not work")).toHaveCount(0);
});

test("an own lesson gets its warnings, and one that fails to read leaves nothing to download", async ({
  page,
  site,
  scratch,
}) => {
  const folder = join(scratch, "lesson");
  cpSync(ownLab, folder, { recursive: true });
  const head = (fields) => writeFileSync(join(folder, "lab.md"), `---\n${fields}\n---\n`);
  head("id: memory\nversion: 1\ntitle: Mine\nsteps: [01-guardar.md]");
  await page.goto(`${site.url}instructor/`);
  await page.getByText("Use your own lessons").click();
  await page.getByLabel("A folder on this computer").setInputFiles(folder);
  await expect(page.getByText("lab.md:2: A built-in lab has the id")).toBeVisible();
  await expect(page.getByText("02-preguntar.md:1: This step is left out")).toBeVisible();

  head("title: Mine");
  await page.getByLabel("A folder on this computer").setInputFiles(folder);
  await expect(page.getByRole("alert")).toContainText("lab.md");
  await expect(page.getByRole("button", { name: /^Download:/ })).toHaveCount(0);
  await page.getByRole("combobox", { name: "Lab" }).selectOption("Fitting a budget");
  await expect(page.getByRole("button", { name: "Download: Site" })).toBeVisible();
});

test("the step, the projector view and the language reach the link and survive a reload", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}instructor/`);
  await page.getByLabel("Open at").selectOption("3. Trim");
  await page.getByLabel("Large view for a projector").check();
  await page.getByLabel("Code cells open in").selectOption("Python");
  await page.reload();
  const link = page.getByRole("group", { name: "Link", exact: true });
  await expect(link).toHaveText(`${site.url}?step=trim&present=on&language=python`);
  await page.getByLabel("course map").uncheck();
  await expect(link).toContainText("steps=set-up");
  await page.getByRole("combobox", { name: "Lab", exact: true }).selectOption("Fitting a budget");
  await expect(link).toHaveText(`${site.url}?present=on&language=python&lab=budget`);
});
