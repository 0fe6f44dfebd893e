/** Builds dist/site: the lab as modules, as one classic script, and the loader that picks one. */
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, relative, resolve } from "node:path";
import {
  build,
  createServer,
  type BuildEnvironmentOptions,
  type InlineConfig,
  type Manifest,
  type Plugin,
} from "vite";
import {
  allInOneFile,
  kitFile,
  loaderFile,
  sitePage,
  type Kit,
} from "../../lib/lesson/pack/packer.js";
import type { Lab } from "../../lib/lesson/types.js";
import { cellSandbox } from "../cell/plugin.js";
import { builtInLab, firstLab, labNames, lessons } from "../lessons/plugin.js";
import { runScript } from "../toolchain/programs.js";

const site = resolve("dist/site");
const element = "../hosting/embed/element.ts";

/**
 * Vite sends each dynamic import through a function that preloads modules and style sheets, even
 * when there are none to preload. Here there are none, since elements carry their styles inline.
 */
const withoutPreloading: Plugin = {
  name: "without-preloading",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

function bundle(options: BuildEnvironmentOptions, more: InlineConfig = {}) {
  return build({
    configFile: false,
    root: "web/pages",
    base: "./",
    logLevel: "warn",
    plugins: [lessons(), cellSandbox(), withoutPreloading],
    worker: { rolldownOptions: { checks: { bundlerTimings: false } } },
    ...more,
    build: {
      outDir: site,
      emptyOutDir: false,
      target: "es2022",
      reportCompressedSize: false,
      // The large chunks are libraries that load on use. A test holds the first load to its size.
      chunkSizeWarningLimit: 1600,
      ...options,
      rolldownOptions: { checks: { bundlerTimings: false }, ...options.rolldownOptions },
    },
  });
}

/** `import.meta.url` becomes the script's address, which is empty when the script is inline. */
function classicScript(
  input: string,
  fileName: string,
  target: string,
  define: Record<string, string> = {},
) {
  const intro = 'const scriptAddress = document.currentScript ? document.currentScript.src : "";';
  return bundle(
    {
      target,
      lib: { entry: input, formats: ["iife"], name: "MemoryLab", fileName: () => fileName },
      rolldownOptions: { output: { intro } },
    },
    {
      define: {
        ...define,
        "import.meta.url": "scriptAddress",
        "process.env.NODE_ENV": '"production"',
      },
      // The runtimes of the two models are many times the size of all the rest.
      resolve: {
        alias: [
          {
            find: /^.*\/start-worker\.js$/,
            replacement: resolve("web/features/meaning/no-worker.ts"),
          },
        ],
      },
    },
  );
}

/** A module and all that it needs before it can run. */
function filesFor(manifest: Manifest, key: string): string[] {
  const chunk = manifest[key];
  if (!chunk) throw new Error(`The build has no ${key}.`);
  return [
    ...new Set([chunk.file, ...(chunk.imports ?? []).flatMap((next) => filesFor(manifest, next))]),
  ];
}

/** Vite runs the page's elements in Node. In this mode it opens no port. */
async function earlyPageOf(lab: Lab): Promise<string> {
  const vite = await createServer({
    configFile: false,
    plugins: [lessons(), cellSandbox()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    const module = await vite.ssrLoadModule("/tools/build/early-page.ts");
    return await (module as typeof import("./early-page.js")).drawEarlyPage(lab);
  } finally {
    await vite.close();
  }
}

// The bundler would bury a lesson's mistake in its own stack trace.
await runScript(async () => void (await Promise.all(labNames().map(builtInLab))));

const pages = readdirSync("web/pages")
  .map((folder) => `${folder}/index.html`)
  .filter((page) => existsSync(join("web/pages", page)));
await bundle({
  emptyOutDir: true,
  assetsInlineLimit: 0,
  // The table of which chunk needs which would weigh on the first load.
  modulePreload: false,
  manifest: "manifest.json",
  rolldownOptions: {
    input: [element, ...pages].map((name) => resolve("web/pages", name)),
    // All that the element needs at once is one file, which compresses better than several.
    output: {
      // Chrome then compiles the first load's functions on another thread, while the core arrives.
      postBanner: ({ moduleIds }) =>
        moduleIds.includes(resolve("web/pages", element)) ? "//# allFunctionsCalledOnLoad" : "",
      codeSplitting: {
        groups: [{ name: "lab", test: (id) => id === resolve("web/pages", element) }],
      },
    },
  },
});
const manifest = JSON.parse(readFileSync(join(site, "manifest.json"), "utf8")) as Manifest;
rmSync(join(site, "manifest.json"));
const styled = Object.values(manifest).find(({ isDynamicEntry, css }) => isDynamicEntry && css);
if (styled) throw new Error(`${styled.file} loads on use, so it must import its styles inline.`);
const modules = filesFor(manifest, element);

await classicScript(element, allInOneFile, "es2022");
await classicScript("../hosting/embed/loader.ts", loaderFile, "es2015", {
  MODULE_FILE: JSON.stringify(`./${modules[0]}`),
  ALL_IN_ONE_FILE: JSON.stringify(allInOneFile),
});
copyFileSync("web/kit/styles/icon.svg", join(site, "icon.svg"));

const built = readdirSync(site, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => relative(site, join(entry.parentPath, entry.name)).replaceAll("\\", "/"));
const wasm = built.find((file) => /^assets\/core-.*\.wasm$/.test(file));
const lab = await builtInLab(firstLab);
const kit: Kit = {
  files: [...built, kitFile].sort(),
  head: [
    '<link rel="icon" href="icon.svg">',
    // They are asked for in the order in which the page needs them.
    `<link rel="preload" as="script" href="${loaderFile}">`,
    ...modules.map((file) => `<link rel="modulepreload" href="${file}">`),
    `<link rel="preload" as="fetch" crossorigin href="${wasm}">`,
  ].join("\n"),
  early: { lab: lab.id, markup: await earlyPageOf(lab) },
};
writeFileSync(join(site, kitFile), JSON.stringify(kit));
writeFileSync(
  join(site, "index.html"),
  sitePage({ lab, builtIn: true, options: {}, python: true }, kit),
);
