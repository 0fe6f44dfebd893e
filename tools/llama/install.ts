import { createHash } from "node:crypto";
import { rm, writeFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { cacheFolder } from "../toolchain/folders.js";
import { runAsync } from "../toolchain/programs.js";
import { hasProgram, installOnce } from "../toolchain/setup.js";
import { convert } from "./convert.js";

const LLAMA_BUILD = 9222;
const REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct";
const REVISION = "12fd25f77366fa6b3b4b768ec3050bf629380bac";

const sha256Of = {
  "config.json": "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
  "tokenizer.json": "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
  "tokenizer_config.json": "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
  "model.safetensors": "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
};

/** The path of conda-forge's llama-server. */
export async function installServer(): Promise<string> {
  const prefix = join(cacheFolder, `llama.cpp-${LLAMA_BUILD}`);
  await installOnce(prefix, "llama.cpp (about 1 GB)", async () => {
    const conda = ["micromamba", "mamba", "conda"].find(hasProgram);
    if (!conda) throw new Error("This check gets llama.cpp from conda-forge. Install micromamba.");
    const channel = ["--override-channels", "--channel", "conda-forge"];
    const build = `llama.cpp=${LLAMA_BUILD}=cpu*`;
    await runAsync(conda, ["create", "--yes", "--quiet", "--prefix", prefix, ...channel, build]);
  });
  return join(prefix, "bin", "llama-server");
}

async function download(name: string, sha256: string): Promise<Buffer> {
  const response = await fetch(`https://huggingface.co/${REPOSITORY}/resolve/${REVISION}/${name}`);
  if (!response.ok) throw new Error(`Could not download ${name}: status ${response.status}.`);
  const bytes = Buffer.from(await response.arrayBuffer());
  if (createHash("sha256").update(bytes).digest("hex") === sha256) return bytes;
  throw new Error(`${name} arrived damaged. Run the check again.`);
}

/** The path of the model, converted from its publisher's files. */
export async function installModel(): Promise<string> {
  const folder = join(cacheFolder, `smollm2-${REVISION.slice(0, 12)}`);
  const model = join(folder, "SmolLM2-135M-Instruct.gguf");
  await installOnce(folder, `${REPOSITORY} (270 MB)`, async () => {
    const source = join(folder, "source");
    await mkdir(source, { recursive: true });
    for (const [name, sha256] of Object.entries(sha256Of)) {
      await writeFile(join(source, name), await download(name, sha256));
    }
    await writeFile(model, await convert(source));
    await rm(source, { recursive: true });
  });
  return model;
}
