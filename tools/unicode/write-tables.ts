/** Writes core/base/text/unicode_tables.inc from JavaScript's own Unicode data. Run it with tsx. */
import { writeFileSync } from "node:fs";

const hex = (code: number) => `0x${code.toString(16).toUpperCase()}`;
const codesOf = (text: string) => [...text].map((character) => character.codePointAt(0)!);
const within = (code: number, ranges: [number, number][]) =>
  ranges.some(([first, last]) => code >= first && code <= last);

const codeCount = 0x110000;
const assigned = Array.from({ length: codeCount }, (_, code) => String.fromCodePoint(code)).filter(
  (character) => !/[\p{Cn}\p{Cs}]/u.test(character),
);

/** The first rule that fits names the CharacterKind. */
const kindRules: [string, RegExp][] = [
  ["invisible", /(?!\u200B)\p{Default_Ignorable_Code_Point}|\p{Emoji_Modifier}|\u0640/u],
  ["mark", /\p{M}/u],
  ["pictograph", /(?![\0-\u25FF])\p{Extended_Pictographic}/u],
  ["separator", /[^\p{L}\p{N}]/u],
  ["letter", /\p{Nd}/u],
  ["ideograph", /[\p{sc=Han}\p{sc=Hangul}]/u],
  ["unspaced", /[\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u],
  ["letter", /./su],
];

/** The runs of characters of one kind. An unassigned code belongs to the run before it. */
function kindRuns(): { kind: string; length: number }[] {
  const starts: { kind: string; first: number }[] = [];
  for (const character of assigned) {
    const kind = kindRules.find(([, rule]) => rule.test(character))![0];
    if (kind !== starts.at(-1)?.kind) starts.push({ kind, first: character.codePointAt(0)! });
  }
  return starts.map(({ kind, first }, at) => ({
    kind,
    length: (starts[at + 1]?.first ?? codeCount) - first,
  }));
}

/** Ligatures, full- and half-width forms, and the "fancy fonts" of mathematics. */
const styledForms: [number, number][] = [
  [0xfb00, 0xfb06],
  [0xff00, 0xff9f],
  [0x1d400, 0x1d6a3],
];
/** Duplicate ideographs and musical notes would need many rows, and nobody types them. */
const leftAlone: [number, number][] = [
  [0xf900, 0xfaff],
  [0x1d100, 0x1d1ff],
  [0x2f800, 0x2fa1f],
];

function fold(character: string): string {
  const code = character.codePointAt(0)!;
  if (within(code, leftAlone)) return character;
  if ("‘’ʼ´".includes(character)) return "'";
  if ("İı".includes(character)) return "i";
  if ("ßẞ".includes(character)) return "ss";
  const plain = character.normalize(within(code, styledForms) ? "NFKC" : "NFC");
  // Going through upper case joins forms such as σ and ς.
  const upper = plain.toUpperCase();
  const sameLength = codesOf(upper).length === codesOf(plain).length;
  return (sameLength ? upper : plain).toLowerCase().normalize("NFC");
}

const folds = assigned
  .filter((character) => character > "\x7F" && fold(character) !== character)
  .map((character) => ({ from: character.codePointAt(0)!, to: codesOf(fold(character)) }));

function foldRanges(): string[] {
  const ranges: { first: number; last: number; stride: number; offset: number }[] = [];
  for (const { from, to } of folds.filter(({ to }) => to.length === 1)) {
    const offset = to[0]! - from;
    const range = ranges.at(-1);
    const gap = range ? from - range.last : 0;
    if (
      range?.offset === offset &&
      (range.first === range.last ? gap <= 2 : gap === range.stride)
    ) {
      range.stride = gap;
      range.last = from;
    } else ranges.push({ first: from, last: from, stride: 1, offset });
  }
  return ranges.map(
    ({ first, last, stride, offset }) => `{${hex(first)}, ${hex(last)}, ${stride}, ${offset}}`,
  );
}

function expansions(): string[] {
  return folds
    .filter(({ to }) => to.length > 1)
    .map(({ from, to }) => `{${hex(from)}, {${to.map(hex).join(", ")}}}`);
}

/** Every folded letter and mark that make one letter, in whichever order the marks were typed. */
function compositions(): string[] {
  const composed = assigned.filter(
    (letter) =>
      /^(?!\p{sc=Hangul})[\p{L}\p{M}]$/u.test(letter) &&
      letter.length === 1 &&
      letter.normalize("NFD").length > 1 &&
      fold(letter) === letter,
  );
  const parts = composed.map((letter) => [...letter.normalize("NFD")]);
  const bases = [...new Set([...composed, ...parts.map(([base]) => base!)])].sort();
  const marks = [...new Set(parts.flatMap((part) => part.slice(1)))].sort();
  return bases.flatMap((base) =>
    marks
      .map((mark) => base + mark + (base + mark).normalize("NFC"))
      .filter((row) => row.length === 3)
      .map((row) => `{${codesOf(row).map(hex).join(", ")}}`),
  );
}

function table(type: string, name: string, rows: string[]): string {
  const lines = [""];
  for (const row of rows) {
    if (lines.at(-1)!.length + row.length > 96) lines.push("");
    lines[lines.length - 1] += ` ${row},`;
  }
  const body = lines.map((line) => ` ${line}\n`).join("");
  return `constexpr std::array<${type}, ${rows.length}> ${name}{{\n${body}}};\n`;
}

const runs = kindRuns();
writeFileSync(
  new URL("../../core/base/text/unicode_tables.inc", import.meta.url),
  [
    `// Written by tools/unicode/write-tables.ts from Unicode ${process.versions.unicode}. Do not edit.\n`,
    table(
      "char32_t",
      "run_lengths",
      runs.map(({ length }) => String(length)),
    ),
    table(
      "CharacterKind",
      "run_kinds",
      runs.map(({ kind }) => kind),
    ),
    table("FoldRange", "fold_ranges", foldRanges()),
    table("Expansion", "expansions", expansions()),
    table("Composition", "compositions", compositions()),
  ].join("\n"),
);
