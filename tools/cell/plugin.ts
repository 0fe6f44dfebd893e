import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const id = "virtual:cell-sandbox";

async function classicScript(name: string): Promise<string> {
  const input = fileURLToPath(
    new URL(`../../web/controller/sandbox/scripts/${name}.ts`, import.meta.url),
  );
  const result = await build({
    configFile: false,
    logLevel: "error",
    define: { "import.meta.url": "self.location.href" },
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, checks: { bundlerTimings: false }, output: { format: "iife" } },
    },
  });
  if (!("output" in result)) throw new Error(`${name}.ts did not build into one script.`);
  return result.output[0].code.trim();
}

let scripts: Promise<[string, string]> | undefined;

/** Gives the page the sandbox's two scripts as text, and writes the frame's own files. */
export function cellSandbox(): Plugin {
  return {
    name: "cell-sandbox",
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    watchChange: () => void (scripts = undefined),
    async load(source) {
      if (source !== `\0${id}`) return undefined;
      scripts ??= Promise.all([classicScript("frame"), classicScript("worker")]);
      const [frameScript, workerScript] = await scripts;
      const digest = createHash("sha256").update(frameScript).digest();
      const name = `cell-frame-${digest.toString("hex", 0, 4)}`;
      const page = `<!doctype html><title>Code cell</title><script src="${name}.js"></script>`;
      this.emitFile({ type: "asset", fileName: `assets/${name}.js`, source: frameScript });
      this.emitFile({ type: "asset", fileName: `assets/${name}.html`, source: page });

      const frameHash = `sha256-${digest.toString("base64")}`;
      return Object.entries({ frameFile: `${name}.html`, frameHash, frameScript, workerScript })
        .map(([key, text]) => `export const ${key} = ${JSON.stringify(text)};`)
        .join("\n");
    },
  };
}
