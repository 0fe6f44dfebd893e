/** Holds the core's includes to the order in which docs/architecture.md lists its folders. */

/** The names in the first column of the table that is headed "In `core/`", from the top down. */
export function layersIn(architecture: string): string[] {
  const [, table = ""] = /^\| In `core\/`.*\n((?:\|.*\n)+)/m.exec(architecture) ?? [];
  const firstCells = table.split("\n").map((line) => line.split("|")[1] ?? "");
  return [...firstCells.join().matchAll(/`(\w+)`/g)].map(([, name]) => name!);
}

const layerOf = (path: string) => /^core\/(\w+)/.exec(path)?.[1];

/** What is wrong with one of the core's files. It may include its own folder and later ones. */
export function layerFaults(layers: string[], file: string, text: string): string[] {
  const place = layers.indexOf(layerOf(file) ?? "");
  if (place < 0) return [`${file} is in no folder that docs/architecture.md lists.`];
  return [...text.matchAll(/^#\s*include\s*(?:"(.+)"|<(emscripten.*)>)/gm)]
    .map(([, own, emscripten]) => own ?? emscripten!)
    .filter((header) => layers.indexOf(layerOf(header) ?? "") < place)
    .map((header) => `${file} may not include ${header}: see docs/architecture.md.`);
}
