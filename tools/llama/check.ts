/** Starts llama.cpp on loopback and does step 8 against it in a browser, over both protocols. */
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { cacheFolder } from "../toolchain/folders.js";
import { run, runScript } from "../toolchain/programs.js";
import { installModel, installServer } from "./install.js";

const START_LIMIT_MS = 180_000;

async function addressOnceListening(logFile: string, isRunning: () => boolean): Promise<string> {
  const deadline = Date.now() + START_LIMIT_MS;
  while (isRunning() && Date.now() < deadline) {
    const address = /listening on (http:\/\/[\d.:]+)\s/.exec(readFileSync(logFile, "utf8"))?.[1];
    if (address) return address;
    await pause(200);
  }
  throw new Error(`llama-server did not start. Its output is in ${logFile}.`);
}

await runScript(async () => {
  const program = await installServer();
  const model = await installModel();
  const key = randomUUID();
  const logFile = join(cacheFolder, "llama-server.log");
  const log = openSync(logFile, "w");
  const listen = ["--host", "127.0.0.1", "--port", "0", "--offline", "--api-key", key];
  // Greedy sampling makes the replies repeatable; the lab itself never sends a temperature.
  const sampling = ["--temp", "0", "--threads", "1", "--ctx-size", "2048", "--parallel", "1"];
  const server = spawn(program, ["--model", model, ...listen, ...sampling], {
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  try {
    const url = await addressOnceListening(logFile, () => server.exitCode === null);
    run("npx", ["playwright", "test", "--config", "tests/llama"], {
      ...process.env,
      LLAMA_URL: url,
      LLAMA_KEY: key,
    });
  } finally {
    server.kill();
  }
});
