import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layerFaults, layersIn } from "../../../../tools/toolchain/layers.js";

const layers = layersIn(readFileSync("docs/architecture.md", "utf8"));

test("the architecture lists each of the core's folders once", () => {
  const names = new Set(readdirSync("core").map((name) => name.replace(/\..*/, "")));
  expect(layers.toSorted()).toEqual([...names].sort());
});

test("a file may include its own folder and those under it", () => {
  const text =
    '#include <map>\n#include "core/long_term/store/keys.hpp"\n#include "core/base/error.hpp"\n';
  expect(layerFaults(layers, "core/long_term/store/records.cpp", text)).toEqual([]);
});

test.each(['"core/agent/agent.hpp"', '"wasm/bindings/boundary.hpp"', "<emscripten/val.h>"])(
  "the store may not include %s",
  (header) => {
    expect(layerFaults(layers, "core/long_term/store/records.cpp", `#include ${header}\n`)).toEqual(
      [
        `core/long_term/store/records.cpp may not include ${header.slice(1, -1)}: see docs/architecture.md.`,
      ],
    );
  },
);

test("a folder that the architecture does not list is a fault", () => {
  expect(layerFaults(layers, "core/extras/thing.cpp", "")).toHaveLength(1);
});
