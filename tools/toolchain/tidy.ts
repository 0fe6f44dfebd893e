import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildFolder, listCommands } from "./cmake.js";
import { digestOf } from "./digest.js";
import { cacheFolder, projectFolder } from "./folders.js";
import { type Environment, outputOf } from "./programs.js";

const cleanResults = join(cacheFolder, "tidy");

/** A file and every file of the project that it includes, however indirectly. */
function withIncludes(file: string): string[] {
  const files = new Set([file]);
  for (const next of files) {
    const text = readFileSync(join(projectFolder, next), "utf8");
    for (const [, name = ""] of text.matchAll(/^#include "(.+)"/gm)) {
      const path = name.startsWith("memory_lab/") ? `core/include/${name}` : name;
      if (existsSync(join(projectFolder, path))) files.add(path);
    }
  }
  return [...files];
}

/** The bindings compile only for Emscripten, so they take its flags in place of the native ones. */
function compileArguments(file: string, env: Environment): string[] {
  if (!file.startsWith("wasm/")) {
    const libraries = env.CMAKE_PREFIX_PATH
      ? [`--extra-arg=-isystem${env.CMAKE_PREFIX_PATH}/include`]
      : [];
    return ["-p", buildFolder("lint"), ...libraries];
  }
  const flags = outputOf("em++", ["--cflags"], env)?.trim().split(/\s+/) ?? [];
  const includes = ["-I.", "-Icore/include", "-isystem", join(buildFolder("lint"), "include")];
  return ["--", ...flags, "-std=c++20", ...includes];
}

function passes(file: string, env: Environment): Promise<boolean> {
  const args = ["--quiet", file, ...compileArguments(file, env)];
  return new Promise((resolve) => {
    execFile(
      "clang-tidy",
      args,
      { cwd: projectFolder, env, maxBuffer: Infinity },
      (error, stdout, stderr) => {
        if (error) console.error(stdout || stderr || error.message);
        resolve(!error);
      },
    );
  });
}

/** Runs clang-tidy on the sources not already known to be clean. Returns those that fail. */
export async function tidy(sources: string[], env: Environment): Promise<string[]> {
  const version = outputOf("clang-tidy", ["--version"], env);
  const queue = sources
    .map((file) => {
      const inputs = [".clang-tidy", "CMakeLists.txt", ...withIncludes(file)];
      return { file, mark: join(cleanResults, digestOf(inputs, version)) };
    })
    .filter(({ mark }) => !existsSync(mark));
  if (queue.length === 0) return [];

  console.log(`Running clang-tidy on ${queue.length} of ${sources.length} files.`);
  await listCommands("lint", env);
  mkdirSync(cleanResults, { recursive: true });

  const failed: string[] = [];
  async function work(): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) {
      if (await passes(next.file, env)) writeFileSync(next.mark, "");
      else failed.push(next.file);
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return failed;
}
