import { spawn, spawnSync } from "node:child_process";
import { projectFolder } from "./folders.js";

export type Environment = NodeJS.ProcessEnv;

const notStarted = (program: string) =>
  new Error(`Could not start ${program}. Install it, or put it on the PATH.`);
const failed = (program: string) => new Error(`${program} failed. Its own output is above.`);

/** Runs a program in the project's root, showing its output. Throws if it fails. */
export function run(program: string, args: string[], env: Environment = process.env): void {
  const { error, status } = spawnSync(program, args, { cwd: projectFolder, env, stdio: "inherit" });
  if (error) throw notStarted(program);
  if (status !== 0) throw failed(program);
}

/** Does what `run` does, but lets timers fire meanwhile. */
export function runAsync(program: string, args: string[], env: Environment = process.env) {
  return new Promise<void>((resolve, reject) => {
    spawn(program, args, { cwd: projectFolder, env, stdio: "inherit" })
      .on("error", () => reject(notStarted(program)))
      .on("close", (status) => (status === 0 ? resolve() : reject(failed(program))));
  });
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf(
  program: string,
  args: string[],
  env: Environment = process.env,
): string | undefined {
  const { status, stdout } = spawnSync(program, args, {
    cwd: projectFolder,
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  return status === 0 ? stdout : undefined;
}

/** Runs a script's work, and turns a failure into one line and a non-zero exit. */
export async function runScript(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    // At once, since the build runs its scripts one after another in one process.
    process.exit(1);
  }
}
