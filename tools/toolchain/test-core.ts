/** Builds and runs the Catch2 tests under ASan and UBSan. Arguments go to Catch2. */
import { join } from "node:path";
import { build, buildFolder } from "./cmake.js";
import { run, runScript } from "./programs.js";
import { setUpToolchain } from "./setup.js";

await runScript(async () => {
  const env = await setUpToolchain();
  await build("native", env);
  run(join(buildFolder("native"), "core_tests"), process.argv.slice(2), env);
});
