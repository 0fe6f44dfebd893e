import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import layers from "../../../../layers.json";
import { layerFaults } from "../../../../tools/toolchain/layers.js";

const including = (...headers: string[]) => headers.map((name) => `#include ${name}\n`).join("");
const faultsIn = (sources: Record<string, string>) => layerFaults(layers.core, sources);
const records = "core/long_term/store/records.cpp";

test.each(["core", "lib", "web"] as const)("layers.json lists each folder of %s once", (parent) => {
  const folders = readdirSync(parent, { withFileTypes: true }).filter((one) => one.isDirectory());
  const listed = layers[parent].flat();
  for (const { name } of folders) expect(listed.filter((one) => one === name)).toEqual([name]);
});

test("a file may include its own folder, those before it and the public headers", () => {
  const text = including(
    "<map>",
    '"core/long_term/store/keys.hpp"',
    '"core/base/error.hpp"',
    '"memory_lab/memory.hpp"',
  );
  expect(faultsIn({ [records]: text })).toEqual([]);
});

test.each([
  '"core/agent/agent.hpp"',
  "<core/agent/agent.hpp>",
  '"../../agent/agent.hpp"',
  '"wasm/bindings/boundary.hpp"',
  "<emscripten/val.h>",
])("the store may not include %s", (header) => {
  expect(faultsIn({ [records]: including(header) })).toEqual([
    `${records} may not include ${header.slice(1, -1)}: see layers.json.`,
  ]);
});

test("a public header may include other public headers, but no private one", () => {
  const file = "core/include/memory_lab/agent.hpp";
  expect(faultsIn({ [file]: including('"memory_lab/model.hpp"', '"core/base/json.hpp"') })).toEqual(
    [`${file} may not include core/base/json.hpp: see layers.json.`],
  );
});

test("a folder that layers.json does not list is a fault", () => {
  expect(faultsIn({ "core/extras/thing.cpp": "" })).toHaveLength(1);
});

test("subfolders may include each other in one direction, but not in a cycle", () => {
  const chain = {
    "core/long_term/recall/recall.cpp": including('"core/long_term/store/records.hpp"'),
    [records]: including('"core/long_term/index/terms/postings.hpp"'),
  };
  expect(faultsIn(chain)).toEqual([]);

  const back = { "core/long_term/index/index.cpp": including('"core/long_term/recall/scope.hpp"') };
  expect(faultsIn({ ...chain, ...back })).toEqual([
    "These folders include each other: core/long_term/recall -> core/long_term/store -> core/long_term/index -> core/long_term/recall.",
  ]);
});
