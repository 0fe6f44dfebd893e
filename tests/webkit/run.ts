/** Does the offline steps in WebKitGTK, through its WebDriver server, on a virtual screen. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { findBrowser } from "../../tools/browsers.js";
import { doOfflineSteps } from "../support/any-browser.js";
import { serveSite } from "../support/site.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

const port = await freePort();
const program = findBrowser("webkit");
const screen = process.env.DISPLAY
  ? []
  : [findBrowser("xvfb"), "--auto-servernum", "-s", "-screen 0 1400x1000x24"];
const [command, ...args] = [...screen, program, "--host=127.0.0.1", `--port=${port}`];
const server = spawn(command, args, { detached: true, stdio: "ignore" });
const site = await serveSite();

async function call(path, body, method = "POST") {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method,
    body: body && JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

try {
  for (
    let tries = 0;
    tries < 100 && !(await call("/status", undefined, "GET").catch(() => false));
    tries++
  ) {
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  const { sessionId, capabilities } = await call("/session", { capabilities: {} });
  const session = (path, body) => call(`/session/${sessionId}${path}`, body);
  const run = (script) => session("/execute/sync", { script, args: [] });
  await session("/window/rect", { width: 1300, height: 900 });
  await session("/url", { url: site.url });
  await doOfflineSteps({
    run,
    // By position, since this WebDriver takes an element in a shadow root for a hidden one.
    async click(body) {
      const { x, y } = await run(`const box = (() => { ${body} })().getBoundingClientRect();
        return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };`);
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await session("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    reload: () => session("/refresh", {}),
  });
  console.log(`The offline steps pass in WebKitGTK ${capabilities.browserVersion}.`);
} finally {
  site.close();
  process.kill(-server.pid);
}
