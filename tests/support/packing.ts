import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const command = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export const ownLab = fileURLToPath(new URL("../fixtures/own-lab", import.meta.url));

/** An empty folder, and a function that removes it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "memory-lab-"));
  return { folder, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

export function runPack(format, out, ...flags) {
  const words = [command, "pack", "--format", format, "--out", out, ...flags];
  return spawnSync(process.execPath, words, { encoding: "utf8" });
}

/** Packs, and returns where to. */
export function pack(format, out, ...flags) {
  const { status, stderr } = runPack(format, out, ...flags);
  if (status !== 0) throw new Error(stderr);
  return out;
}
