/**
 * Builds and runs the Catch2 tests under ASan and UBSan, and then tests the installed library.
 * Arguments go to Catch2, and leave that last test out.
 */
import { join } from "node:path";
import { build, buildFolder } from "./cmake.js";
import { run, runScript } from "./programs.js";
import { setUpToolchain } from "./setup.js";

await runScript(async () => {
  const env = await setUpToolchain();
  await build("native", env);
  const filter = process.argv.slice(2);
  run(join(buildFolder("native"), "core_tests"), filter, env);
  if (filter.length === 0) run("ctest", ["--preset", "native", "--tests-regex", "install"], env);
});
