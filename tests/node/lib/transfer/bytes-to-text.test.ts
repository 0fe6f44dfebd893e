import fc from "fast-check";
import { strToU8, Zip, ZipDeflate, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readAll } from "../../../../lib/transfer/bytes.js";
import { makeLink, readLink } from "../../../../lib/transfer/link.js";
import { unwrapPaste } from "../../../../lib/transfer/paste.js";
import { decodeText } from "../../../../lib/transfer/text-decoding.js";
import { zipMembers } from "../../../../lib/transfer/zip.js";

describe("decoding", () => {
  test.each(["Zoë’s café costs €3 😀\nI hike.\n", "Я живу в Казани\nМою кошку зовут Муся\n"])(
    "UTF-8 and UTF-16, with or without a byte-order mark, give the same text",
    (text) => {
      for (const marked of [text, `\ufeff${text}`]) {
        const wide = () => Buffer.from(marked, "utf16le");
        for (const bytes of [Buffer.from(marked), wide(), wide().swap16()]) {
          expect(decodeText(bytes)).toBe(text);
        }
      }
    },
  );

  test.each(["\0\0\0\0", "a\0\0b", "a\0bc"])("the short file %j is not UTF-16", (bytes) => {
    expect(() => decodeText(Buffer.from(bytes))).toThrow(/not a plain text/);
  });

  test.each([
    "é",
    "Zoë",
    "I’m a nurse",
    "It costs £5",
    "😀",
    "BMW is my café",
    "a+AGE-b ~{x~}",
    "",
  ])("the short UTF-8 text %j is read as it is, with no warning", (text) => {
    expect(decodeText(Buffer.from(text), expect.unreachable)).toBe(text);
  });

  test("UTF-8 with any one character outside ASCII is never misread", () => {
    const character = fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 });
    const readsBack = fc.property(fc.string(), character, fc.string(), (...parts) => {
      const text = parts.join("");
      expect(decodeText(Buffer.from(text), expect.unreachable)).toBe(text);
    });
    fc.assert(readsBack, { seed: 4, numRuns: 300 });
  });

  test.each([-1, 100])(
    "UTF-8 whose first accent is %i bytes from the 4 MB mark is read",
    (shift) => {
      const text = `${"a".repeat(4 * 2 ** 20 + shift)}é b`;
      expect(decodeText(Buffer.from(text)).slice(-4)).toBe("aé b");
    },
  );

  test("Windows-1252 whose first accent comes after 4 MB is read", () => {
    const text = `${"I like the words of this note. ".repeat(150_000)}I like café`;
    expect(decodeText(Buffer.from(text, "latin1")).slice(-4)).toBe("café");
  });

  test("a long UTF-16 file is read in either byte order", () => {
    const text = "é 😀 words ".repeat(250_000);
    const wide = () => Buffer.from(`\ufeff${text}`, "utf16le");
    for (const bytes of [wide(), wide().swap16()]) expect(decodeText(bytes) === text).toBe(true);
  });

  test.each([
    ["Zo\xeb\x92s caf\xe9 costs \x803", "Zoë’s café costs €3"],
    ["I like caf\xe9", "I like café"],
    ...[
      "Name,Email\nJosé Núñez,b@x.edu\n",
      "Núñez",
      "Þórður",
      "Väisänen",
      "«\xa0Été\xa0»",
      "ação",
    ].map((text) => [text, text]),
    ["I\x92m a nurse", "I’m a nurse"],
    ["\x93Gr\xfc\xdfe\x94 \x96 \xbfqu\xe9?", "“Grüße” – ¿qué?"],
  ])("Windows-1252 is read correctly, with a warning", (bytes, text) => {
    const warnings = [];
    expect(decodeText(Buffer.from(bytes, "latin1"), (w) => warnings.push(w))).toBe(text);
    expect(warnings).toEqual([expect.stringContaining("Windows-1252")]);
  });

  test("a name with any two Western accents in a row is read as Windows-1252", () => {
    const accent = fc.constantFrom(..."àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþß");
    const readsBack = fc.property(accent, accent, (first, second) => {
      const text = `Name\nAnn N${first}${second}ez\n`;
      expect(decodeText(Buffer.from(text, "latin1"))).toBe(text);
    });
    fc.assert(readsBack, { seed: 4, numRuns: 200 });
  });

  test.each([
    ["Windows-1251", "\xdf \xe6\xe8\xe2\xf3 \xe2 \xca\xe0\xe7\xe0\xed\xe8"],
    ["Shift JIS", "\x82\xb1\x82\xf1\x82\xc9\x82\xbf\x82\xcd"],
    ["UTF-8 with a stray byte", "caf\xc3\xa9 and caf\xe9 too"],
  ])("%s is refused, not garbled", (_, bytes) => {
    expect(() => decodeText(Buffer.from(bytes, "latin1"))).toThrow(/Save it as UTF-8/);
  });

  test.each([
    '```json\n{"a":"```"}\n```',
    'Here it is:\r\n```\r\n{"a":"```"}\r\n```\r\nThanks!',
    '```{"a":"```"}```',
    '~~~JSON\n{"a":"```"}',
    '`{"a":"```"}`',
  ])("a code fence comes off %j", (pasted) => {
    expect(JSON.parse(unwrapPaste(pasted))).toEqual({ a: "```" });
  });
});

describe("zips", () => {
  const contents = async (bytes) => {
    const members = await zipMembers(new Blob([bytes]));
    return Promise.all(members.map(async (m) => [m.name, decodeText(await readAll(m))]));
  };

  test("stored and deflated members are read, and what macOS adds is left out", async () => {
    const long = "many words ".repeat(300_000);
    const zip = zipSync({
      "a/one.txt": [strToU8("one"), { level: 0 }],
      "two.txt": strToU8(long),
      "__MACOSX/._two.txt": strToU8("x"),
    });
    expect(await contents(zip)).toEqual([
      ["a/one.txt", "one"],
      ["two.txt", long],
    ]);
  });

  test("a zip that was written as a stream is read", async () => {
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    const member = new ZipDeflate("a.txt");
    zip.add(member);
    member.push(strToU8("streamed"), true);
    zip.end();
    expect(await contents(Buffer.concat(pieces))).toEqual([["a.txt", "streamed"]]);
  });

  test.each([
    ["a password", 6, 1, /has a password/],
    ["an unusual compression", 8, 12, /unusual way/],
    ["a declared size that is too small", 22, 10, /damaged/],
  ])("a member with %s is refused with its cause", async (_, field, value, cause) => {
    const zip = Buffer.from(zipSync({ "a.txt": strToU8("word ".repeat(5000)) }));
    // The directory repeats the fields of a member's own header, two bytes further on.
    for (const header of [0, zip.lastIndexOf("PK\x01\x02") + 2]) {
      zip.writeUInt16LE(value, header + field);
    }
    await expect(contents(zip)).rejects.toThrow(cause);
  });

  test("a changed byte or a lost ending is reported as damage", async () => {
    const zip = zipSync({ "a.txt": [strToU8("some text"), { level: 0 }] });
    await expect(contents(zip.slice(0, -30))).rejects.toThrow(/damaged or cut short/);
    zip[38] ^= 1;
    await expect(contents(zip)).rejects.toThrow(/damaged or cut short/);
  });
});

describe("links", () => {
  const page = "https://example.org/lab/?x=1#old";

  test("any text comes back as it went in, and travels after # alone", () => {
    const roundTrip = fc.property(fc.string({ unit: "grapheme" }), fc.string(), (text, id) => {
      const content = { kind: "checkpoint", text, storageId: id || undefined };
      const link = makeLink(page, content);
      expect(link.split("#")[0]).toBe("https://example.org/lab/?x=1");
      expect(readLink(link)).toEqual(content);
    });
    fc.assert(roundTrip, { seed: 1 });
  });

  test("a link cut short anywhere in its data is refused", () => {
    const link = makeLink(page, { kind: "checkpoint", text: "My name is Sam." });
    for (let end = link.lastIndexOf("=") + 1; end < link.length; end++) {
      expect(() => readLink(link.slice(0, end))).toThrow(/cut short/);
    }
  });

  test("a link that mail wrapped over lines, or closed with a bracket, still opens", () => {
    const link = makeLink(page, { kind: "checkpoint", text: "My name is Sam." });
    expect(readLink(`${link.slice(0, -15)}\r\n${link.slice(-15)}).`).text).toBe("My name is Sam.");
  });

  test("a link that unpacks past the limit is refused", () => {
    const link = makeLink(page, { kind: "checkpoint", text: " ".repeat(65 * 1024 * 1024) });
    expect(() => readLink(link)).toThrow(/limit of 64 MB/);
  });

  test("an ordinary anchor is not taken for a link of ours", () => {
    expect(readLink(page)).toBeUndefined();
  });
});
