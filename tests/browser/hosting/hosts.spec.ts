import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, framed, strictPolicy, test } from "../../support/course-test.js";
import { cellOf } from "../../support/cell.js";
import { doSteps } from "../../support/nine-steps.js";
import { ownLab, pack } from "../../support/packing.js";
import { Student } from "../../support/student.js";

const frames = {
  "no sandbox": "",
  "scripts alone": 'sandbox="allow-scripts"',
  "scripts and its own origin": 'sandbox="allow-scripts allow-same-origin"',
  "downloads, forms and the clipboard too":
    'sandbox="allow-scripts allow-same-origin allow-downloads allow-forms allow-modals" allow="clipboard-write"',
};

for (const [name, attributes] of Object.entries(frames)) {
  test(`the offline steps pass in a cross-site frame with ${name}, without CORS headers`, async ({
    page,
    site,
    coursePage,
  }) => {
    await coursePage(framed(site.url, attributes));
    await doSteps(new Student(page.frameLocator("[title=Lab]")));
  });
}

test("the offline steps pass in a packed site, under a sub-path and a strict policy", async ({
  page,
  serve,
  scratch,
}) => {
  pack("site", join(scratch, "courses/ai 101"));
  const url = await serve({
    folder: scratch,
    headers: { "Content-Security-Policy": strictPolicy },
  });
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("request", (request) => {
    const inside = [`${url}courses/ai%20101/`, "blob:"].some((start) =>
      request.url().startsWith(start),
    );
    if (!inside) trouble.push(request.url());
  });
  await page.goto(`${url}courses/ai%20101/`);
  await doSteps(new Student(page));
  expect(trouble).toEqual([]);
});

test("typing over highlighted code breaks no rule of a strict policy", async ({ page, serve }) => {
  const url = await serve({ headers: { "Content-Security-Policy": strictPolicy } });
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  await page.goto(`${url}?steps=4`);
  const cell = cellOf(new Student(page));
  await cell.editor.press("ControlOrMeta+a");
  await page.keyboard.type("print(6 * 8)");
  for (const key of ["ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.type("7");
  await cell.run();
  await expect(cell.result).toContainText("42");
  expect(trouble).toEqual([]);
});

test("the offline steps pass in the single file, from a disk with the network off", async ({
  page,
  context,
  scratch,
}) => {
  const address = pathToFileURL(pack("html", join(scratch, "lab.html"))).href;
  const requests = [];
  page.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()),
  );
  await context.setOffline(true);
  await page.goto(address);
  const student = new Student(page);
  await doSteps(student);
  expect(requests).toEqual([address]);
  await page.reload();
  await student.expectPassed(7);
});

test("a packed site also opens from a disk", async ({ page, scratch }) => {
  await page.goto(pathToFileURL(join(pack("site", scratch), "index.html")).href);
  await doSteps(new Student(page), [4]);
});

test("cells run in a scripts-only frame of a site with a strict policy", async ({
  page,
  serve,
  coursePage,
}) => {
  const url = await serve({ headers: { "Content-Security-Policy": strictPolicy } });
  await coursePage(framed(url, 'sandbox="allow-scripts"'));
  await doSteps(new Student(page.frameLocator("[title=Lab]")), [4]);
});

for (const [name, headers, type, allInOne] of [
  ["with CORS headers", { "Access-Control-Allow-Origin": "*" }, "", false],
  ["as a module", { "Access-Control-Allow-Origin": "*" }, 'type="module"', false],
  ["without CORS headers", {}, "", true],
]) {
  test(`one script tag works from another origin ${name}`, async ({ page, serve, coursePage }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const url = await serve({ headers });
    await coursePage(
      `<script ${type} src="${url}memory-lab.js"></script><memory-lab steps="4"></memory-lab>`,
    );
    const cell = cellOf(new Student(page));
    await cell.run();
    await expect(cell.result).toContainText("turn 3 here");
    expect(requests.some((request) => request.includes("all-in-one"))).toBe(allInOne);
  });
}

test("a site packed with its own lab gives that lab to a scripts-only frame", async ({
  page,
  serve,
  scratch,
  coursePage,
}) => {
  const url = await serve({ folder: pack("site", join(scratch, "site"), "--lab", ownLab) });
  await coursePage(framed(url, 'sandbox="allow-scripts"'));
  const student = new Student(page.frameLocator("[title=Lab]"));
  await student.button("Guardar este hecho").click();
  await student.expectPassed(1);
});
