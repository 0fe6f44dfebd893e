import { existsSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { digestOf } from "./digest.js";
import { cacheFolder, projectFolder } from "./folders.js";
import { withLock } from "./lock.js";
import { type Environment, outputOf, runAsync } from "./programs.js";

const emsdkVersion = "4.0.9";
const oldestEmscriptenMajor = 4;

function pathWith(...folders: string[]): string {
  return [...folders, process.env.PATH].join(delimiter);
}

export function hasProgram(name: string): boolean {
  return outputOf(name, ["--version"]) !== undefined;
}

function isInstalled(folder: string): boolean {
  return existsSync(join(folder, ".complete"));
}

/** Fills a folder once. An install that was cut off is started again. */
export async function installOnce(
  folder: string,
  what: string,
  install: () => Promise<void>,
): Promise<void> {
  if (isInstalled(folder)) return;
  await withLock(folder, async () => {
    if (isInstalled(folder)) return;
    console.log(`Installing ${what} in ${folder}. This happens once.`);
    rmSync(folder, { recursive: true, force: true });
    await install();
    writeFileSync(join(folder, ".complete"), "");
  });
}

function fromPath(): Environment | undefined {
  const major = Number.parseInt(outputOf("emcc", ["-dumpversion"]) ?? "0");
  const usable = major >= oldestEmscriptenMajor && hasProgram("cmake") && hasProgram("ninja");
  return usable ? {} : undefined;
}

async function fromConda(): Promise<Environment | undefined> {
  const prefix = join(cacheFolder, `conda-${digestOf(["environment.yml"]).slice(0, 12)}`);
  // This Emscripten's package pins a Binaryen that is too old for its own optimised link.
  const binaryen = join(prefix, "binaryen");

  if (!isInstalled(prefix)) {
    const conda = ["micromamba", "mamba", "conda"].find(hasProgram);
    if (!conda) return undefined;
    await installOnce(prefix, `the C++ toolchain (about 2 GB) with ${conda}`, async () => {
      const create = ["create", "--yes", "--quiet", "--prefix"];
      const channel = ["--override-channels", "--channel", "conda-forge"];
      const file = ["--file", "environment.yml"];
      if (conda === "micromamba") await runAsync(conda, [...create, prefix, ...channel, ...file]);
      else await runAsync(conda, ["env", ...create, prefix, ...file]);
      await runAsync(conda, [...create, binaryen, ...channel, "binaryen=121"]);
    });
  }
  return {
    PATH: pathWith(join(prefix, "bin")),
    CMAKE_PREFIX_PATH: prefix,
    // On macOS only Apple's compiler is sure to match the system's SDK and sanitizers.
    CXX: process.platform === "darwin" ? "/usr/bin/clang++" : join(prefix, "bin", "clang++"),
    EM_BINARYEN_ROOT: binaryen,
    EM_CACHE: join(prefix, "emscripten-cache"),
  };
}

async function fromEmsdk(): Promise<Environment> {
  const missing = ["git", "python3", "cmake", "ninja"].filter((name) => !hasProgram(name));
  if (missing.length > 0) {
    throw new Error(
      `The core needs a C++ toolchain. Install micromamba, which brings all of it, ` +
        `or install ${missing.join(", ")}. See docs/toolchain.md.`,
    );
  }
  const emsdk = join(cacheFolder, `emsdk-${emsdkVersion}`);
  await installOnce(emsdk, `Emscripten ${emsdkVersion}`, async () => {
    const source = "https://github.com/emscripten-core/emsdk";
    await runAsync("git", ["clone", "--depth=1", `--branch=${emsdkVersion}`, source, emsdk]);
    await runAsync(join(emsdk, "emsdk"), ["install", emsdkVersion]);
    await runAsync(join(emsdk, "emsdk"), ["activate", emsdkVersion]);
  });
  return {
    PATH: pathWith(join(emsdk, "upstream", "emscripten")),
    EM_CONFIG: join(emsdk, ".emscripten"),
  };
}

/** The environment in which the C++ tools run, after installing them if need be. */
export async function setUpToolchain(): Promise<Environment> {
  const route = fromPath() ?? (await fromConda()) ?? (await fromEmsdk());
  const env = { ...process.env, ...route };
  return {
    // No CCACHE_BASEDIR: a precompiled header holds its checkout's path, so cannot serve another.
    CCACHE_DIR: join(cacheFolder, "ccache"),
    CCACHE_DEPEND: "1",
    CCACHE_SLOPPINESS: "pch_defines,time_macros",
    CCACHE_MAXSIZE: "1G",
    ...env,
    // Emscripten runs tsc to write the bindings' types.
    PATH: [env.PATH, join(projectFolder, "node_modules", ".bin")].join(delimiter),
  };
}
