import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";

const command = "dist/cli/main.js";
const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });

test("demo prints the lines of steps 2, 3, 5 and 7", () => {
  expect(run("demo").stdout).toBe(`A. SHORT-TERM MEMORY
turn 1: Sure: your name is Sam.
turn 2: Sure: your name is Sam.
short-term now holds 4 turns; 17 tokens in the window (budget 120)
window keeps only the most recent turns: ['Sure: your name is']

B. LONG-TERM MEMORY
session 1 stored a durable fact and saved it to user_memory.json
session 2 (fresh conversation) asks: Sure: your name is Sam, and you enjoy hiking.

C. CHECKPOINT
resumed agent still recalls: Sure: your name is Sam, and you enjoy hiking.
`);
});

test("serve prints a loopback address, serves the page there, and refuses a port in use", async () => {
  const server = spawn(process.execPath, [command, "serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const [line] = await once(server.stdout, "data");
  const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(line));

  expect(await (await fetch(url)).text()).toContain("<memory-lab");
  expect((await fetch(`${url}%2e%2e/cli/main.js`)).status).toBe(404);
  expect(run("serve", "--port", port).stderr).toBe(
    `error: Port ${port} is in use. Choose another with --port.\n`,
  );
});

test.each([[["serv"]], [["serve", "--port", "eighty"]], [["demo", "extra"]], [["inspect"]]])(
  "%j gets one line on standard error and a failing exit",
  (args) => {
    const { status, stderr, stdout } = run(...args);
    expect(status).not.toBe(0);
    expect(stdout).toBe("");
    expect(stderr).toMatch(/^error: [^\n]+\n$/);
  },
);
