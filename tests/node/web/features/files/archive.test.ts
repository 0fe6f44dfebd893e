import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { filesInZip, zipOf } from "../../../../../web/features/files/archive.js";
import { core, refusalOf } from "../../../../support/core.js";

const entry = "---\ntype: user\ntags: [café]\n---\nI live in Málaga.\n";
const clean = [{ path: "/memories/user/home.md", text: entry }];

const read = (members) => filesInZip(new Blob([zipSync(members)]));

test("a folder comes back from its zip as it was", async () => {
  const { files } = new core.MemoryAgent();
  files.write("私の名前はサムです。");
  files.run({ command: "create", path: "/memories/memories/__proto__", file_text: "" });
  expect(await filesInZip(new Blob([zipOf(files.list())]))).toEqual(files.list());
});

test.each([
  ["CRLF", Buffer.from(entry.replaceAll("\n", "\r\n"))],
  ["a byte order mark", Buffer.from(`\ufeff${entry}`)],
  ["UTF-16 and CRLF", Buffer.from(`\ufeff${entry.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["Windows-1252", Buffer.from(entry, "latin1")],
])("a file saved with %s reads like a clean one", async (_, bytes) => {
  expect(await read({ "memories/user/home.md": bytes })).toEqual(clean);
});

test.each(["", "memories/", "Downloads/Memories/", "memories (1)/"])(
  "a zip made from %j gives the same folder, without what systems leave behind",
  async (above) => {
    const litter = new Uint8Array(40);
    const members = {
      [`${above}user/home.md`]: strToU8(entry),
      [`${above}Thumbs.db`]: litter,
      [`${above}.git/index`]: litter,
      "__MACOSX/._home.md": litter,
    };
    expect(await read(members)).toEqual(clean);
  },
);

test("what is no zip, is empty, is too large or is not text is refused with the cause", async () => {
  await expect(filesInZip(new Blob(["# Notes"]))).rejects.toThrow(/not a zip/);
  await expect(read({})).rejects.toThrow(/no files/);
  await expect(read({ "a.md": [new Uint8Array(8_000_001), { level: 0 }] })).rejects.toThrow(/2 MB/);
  await expect(read({ "me.pdf": strToU8("%PDF-1.7") })).rejects.toThrow(/^me\.pdf: This is a PDF/);
});

test("a member that would climb out of the folder keeps the whole zip out", async () => {
  const { files } = new core.MemoryAgent();
  const members = await read({ "a.md": strToU8("a"), "../b.md": strToU8("b") });
  expect(refusalOf(() => files.replaceAll(members)).message).toContain("../b.md");
  expect(files.list()).toEqual([]);
});
