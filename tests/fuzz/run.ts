/** Builds the fuzzer and runs it for ten minutes. Arguments go to libFuzzer, and win over ours. */
import { mkdirSync } from "node:fs";
import { run, runScript } from "../../tools/toolchain/programs.js";
import { setUpToolchain } from "../../tools/toolchain/setup.js";

const folder = "build/fuzz";

await runScript(async () => {
  const env = await setUpToolchain();
  run("cmake", ["-S", "tests/fuzz", "-B", folder, "-G", "Ninja", "--log-level=WARNING"], env);
  run("cmake", ["--build", folder], env);
  mkdirSync(`${folder}/corpus`, { recursive: true });
  const flags = ["-max_total_time=600", "-timeout=10", "-dict=tests/fuzz/json.dict"];
  const results = [`-artifact_prefix=${folder}/`, "-print_final_stats=1"];
  const inputs = [`${folder}/corpus`, "tests/fuzz/seeds"];
  run(
    `${folder}/checkpoint_fuzzer`,
    [...flags, ...results, ...process.argv.slice(2), ...inputs],
    env,
  );
});
