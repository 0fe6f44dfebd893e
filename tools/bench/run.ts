import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const ending = ".bench.ts";
const known = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(ending))
  .map((file) => file.slice(0, -ending.length));
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n## ${name}\n`);
  const benchmark = (await import(`./${name}${ending}`)) as { default: () => Promise<void> };
  await benchmark.default();
}
