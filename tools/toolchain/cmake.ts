import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { digestOf } from "./digest.js";
import { projectFolder } from "./folders.js";
import { withLock } from "./lock.js";
import { type Environment, runAsync } from "./programs.js";

export type Preset = "native" | "wasm" | "lint";

export function buildFolder(preset: Preset): string {
  return join(projectFolder, "build", preset);
}

/** Configures afresh when the presets or the toolchain change; Ninja notices everything else. */
async function configure(preset: Preset, env: Environment): Promise<void> {
  const stamp = join(buildFolder(preset), "configured.sha256");
  const toolchain = [projectFolder, env.CMAKE_PREFIX_PATH, env.EM_CONFIG, env.CXX].join();
  const digest = digestOf(["CMakePresets.json"], toolchain);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  const args = ["--preset", preset, "--fresh", "--log-level=WARNING"];
  if (preset === "wasm") await runAsync("emcmake", ["cmake", ...args], env);
  else await runAsync("cmake", args, env);
  writeFileSync(stamp, digest);
}

async function runNinja(preset: Preset, env: Environment, args: string[]): Promise<void> {
  await withLock(buildFolder(preset), async () => {
    await configure(preset, env);
    await runAsync("ninja", ["-C", buildFolder(preset), ...args], env);
  });
}

/** Brings a preset's compile_commands.json up to date, and compiles nothing. */
export async function listCommands(preset: Preset, env: Environment): Promise<void> {
  await runNinja(preset, env, ["--quiet", "build.ninja"]);
}

/** Goes on after an error, so that one run shows them all. */
export async function build(preset: Preset, env: Environment): Promise<void> {
  const jobs = env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  await runNinja(preset, env, ["-j", jobs, "-k", "0"]);
}
