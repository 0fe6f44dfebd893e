import type { Checked } from "./check.js";
import type { Gathered, SetAside } from "./gather.js";

type Entry = Gathered["checked"][number];

/** Two students may finish one quick step in the same millisecond by chance, but not two steps. */
const stepsThatTell = 2;

const namesKey = ({ handIn }: Checked) =>
  JSON.stringify([handIn.lab.id, ...handIn.names.map((name) => name.toLowerCase()).sort()]);

function sharedSteps(one: Checked, other: Checked): number {
  return one.steps.filter(({ fingerprints }, index) =>
    fingerprints.some((own) => other.steps[index]?.fingerprints.includes(own)),
  ).length;
}

const sameContent = (one: Checked, other: Checked) =>
  JSON.stringify({ ...one.handIn, time: "" }) === JSON.stringify({ ...other.handIn, time: "" });

/** Keeps only the newest of several hand-ins that the same people made of the same work. */
export function withoutDuplicates(entries: Entry[]): { kept: Entry[]; duplicates: SetAside[] } {
  const namesakes = new Map<string, Entry[]>();
  const duplicates: SetAside[] = [];
  const timeOf = ({ handIn }: Entry) => Date.parse(handIn.time);
  for (const entry of [...entries].sort((a, b) => timeOf(b) - timeOf(a))) {
    const newer = namesakes.get(namesKey(entry)) ?? [];
    const twin = newer.find((other) => sameContent(entry, other));
    const later = newer.find((other) => timeOf(other) > timeOf(entry) && sharedSteps(entry, other));
    const { file } = entry;
    if (twin) duplicates.push({ file, cause: `It is a duplicate of ${twin.file}.` });
    else if (later) duplicates.push({ file, cause: `It is an earlier version of ${later.file}.` });
    else namesakes.set(namesKey(entry), [...newer, entry]);
  }
  return { kept: [...namesakes.values()].flat(), duplicates };
}

function filesOf([first, ...rest]: Entry[]): string {
  return `${first?.file}${rest.length > 0 ? ` and ${rest.length} more` : ""}`;
}

/**
 * Finds what a hand-in shares with others of its lab. None is removed, because the instructor
 * decides.
 */
export function similarities(entry: Entry, all: Entry[]): string[] {
  const others = all.filter((other) => other !== entry);
  const names = new Set(entry.handIn.names.map((name) => name.toLowerCase()));
  const copies = others.filter((other) => sharedSteps(entry, other) >= stepsThatTell);
  const namesakes = others.filter(({ handIn }) =>
    handIn.names.some((name) => names.has(name.toLowerCase())),
  );
  return [
    ...(copies.length > 0 ? [`Holds the same actions as ${filesOf(copies)}.`] : []),
    ...(namesakes.length > 0 ? [`Shares a name with ${filesOf(namesakes)}.`] : []),
  ];
}
