/** A cold start of the lab beside one of Pyodide, which any Python lab in a browser must load. */
import { type Browser, chromium } from "@playwright/test";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { findBrowser } from "../browsers.js";
import { header, median, row, times } from "./figures.js";

const rounds = 5;
const marks = { painted: "memory-lab:painted", ready: "memory-lab:ready" };
const targets = { painted: 30, ready: 18 };
const networks = {
  Loopback: { latency: 0, downloadThroughput: -1, uploadThroughput: -1 },
  "20 Mbit/s, 40 ms": { latency: 40, downloadThroughput: 2_500_000, uploadThroughput: 2_500_000 },
};
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const pyodidePage = `<!doctype html><link rel="icon" href="data:,"><script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  (await loadPyodide()).runPython("1 + 1");
  performance.mark("${marks.ready}");
</script>`;

/** Each file is compressed once, on its first request, and the first round is not counted. */
async function serveGzipped(folder: string, index?: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  const gzipped = new Map(index === undefined ? [] : [["index.html", gzipSync(index)]]);
  const site = { url: "", sent: 0, close: () => server.close() };
  const server = createServer((request, response) => {
    const path = request.url?.slice(1) || "index.html";
    if (!gzipped.has(path) && paths.includes(path))
      gzipped.set(path, gzipSync(readFileSync(join(folder, path))));
    const body = gzipped.get(path);
    if (!body) return void response.writeHead(404).end();
    site.sent += body.length;
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return site;
}

type Site = Awaited<ReturnType<typeof serveGzipped>>;

async function coldStart(browser: Browser, site: Site, network: (typeof networks)["Loopback"]) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, ...network });
  // A new profile is busy with itself for a moment, which would be charged to whichever page came first.
  await page.waitForTimeout(1000);
  site.sent = 0;
  await page.goto(site.url, { waitUntil: "commit" });
  await page.waitForTimeout(1000);
  const timeOf = (name: string) => performance.getEntriesByName(name)[0]?.startTime ?? NaN;
  await page.waitForFunction(timeOf, marks.ready, { polling: 500, timeout: 120_000 });
  const painted = await page.evaluate(timeOf, marks.painted);
  const ready = await page.evaluate(timeOf, marks.ready);
  await page.close();
  return { painted, ready, bytes: site.sent };
}

const shown = (figure: number) => Math.round(figure).toLocaleString("en");

export default async function start(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser("chromium") });
  const lab = await serveGzipped("dist/site");
  const pyodide = await serveGzipped("node_modules/pyodide", pyodidePage);
  const { bytes: ourBytes } = await coldStart(browser, lab, networks.Loopback);
  const { bytes: theirBytes } = await coldStart(browser, pyodide, networks.Loopback);

  header("Measure", "Memory Lab", "Pyodide", "Ratio", "Target");
  row("Bytes until ready", shown(ourBytes), shown(theirBytes), times(theirBytes / ourBytes), "20x");
  for (const [name, network] of Object.entries(networks)) {
    const ours = [];
    const theirs = [];
    for (let round = 0; round < rounds; round++) {
      ours.push(await coldStart(browser, lab, network));
      theirs.push(await coldStart(browser, pyodide, network));
    }
    const their = median(theirs.map(({ ready }) => ready));
    for (const moment of ["painted", "ready"] as const) {
      const our = median(ours.map((run) => run[moment]));
      const ratio = times(their / our);
      row(
        `${name}: ${moment}`,
        `${shown(our)} ms`,
        `${shown(their)} ms`,
        ratio,
        `${targets[moment]}x`,
      );
    }
  }
  await browser.close();
  lab.close();
  pyodide.close();
}
