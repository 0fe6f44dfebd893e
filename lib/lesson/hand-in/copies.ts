import { groupBy } from "../group-by.js";
import { type Checked, pointsIn } from "./check.js";
import type { Entry, SetAside } from "./gather.js";
import { isSameName, teamOf } from "./names.js";
import { senderOf, submitterOf } from "./submitter.js";

/** A piece of work, with the other files that the same people made of it. */
export interface Newest extends Entry {
  /** The files that hold just this work, its own among them. */
  copies: Entry[];
  earlier: Entry[];
  /** Who submitted the copies, as `senderOf` gives them, and their ids in the LMS. */
  senders: Set<string | undefined>;
  submitterIds: Set<string | undefined>;
}

/** Two students may finish one quick step in the same millisecond by chance, but not two steps. */
const stepsThatTell = 2;

/** For each step, the keys by which its actions are found in other hand-ins. */
const actionsOf = ({ steps }: Checked) =>
  steps.map(({ fingerprints }, step) => fingerprints.map((own) => `${step} ${own}`));

function addCopy(newest: Newest, copy: Entry): void {
  newest.copies.push(copy);
  newest.senders.add(senderOf(copy.file));
  newest.submitterIds.add(submitterOf(copy.file)?.id);
}

export const timeOf = ({ handIn }: Checked): number => Date.parse(handIn.time);

/** Partners may each submit the same file, and then neither copy is one too many. */
function isFromPartner(file: string, { submitterIds }: Newest): boolean {
  const id = submitterOf(file)?.id;
  return id !== undefined && !submitterIds.has(id) && !submitterIds.has(undefined);
}

const namesAllOf = (earlier: Checked, { handIn }: Checked) =>
  earlier.handIn.names.every((name) => handIn.names.some((own) => isSameName(own, name)));

/** A student may replace their own file with a worse one, but not a file that a partner submitted. */
function mayReplace(later: Newest, earlier: Entry): boolean {
  const losesNothing = earlier.steps.every(
    (result, at) => pointsIn(later.steps.slice(at, at + 1)).earned >= pointsIn([result]).earned,
  );
  const isOwn = later.senders.has(senderOf(earlier.file));
  return timeOf(later) > timeOf(earlier) && namesAllOf(earlier, later) && (isOwn || losesNothing);
}

/**
 * Keeps only the newest of several hand-ins that the same people made of the same work, or that one
 * student submitted for the same lab.
 */
export function withoutDuplicates(entries: Entry[]): { kept: Newest[]; duplicates: SetAside[] } {
  const kept: Newest[] = [];
  const duplicates = new Map<Entry["bundle"], SetAside>();
  const byContent = new Map<string, Newest>();
  const newestByClue = new Map<string, Newest>();
  for (const entry of [...entries].sort((a, b) => timeOf(b) - timeOf(a))) {
    const { file, handIn, bundle, digest } = entry;
    const [sender, team] = [senderOf(file), teamOf(handIn.names)];
    const actions = actionsOf(entry).flatMap((keys) => keys.map((key) => team + key));
    const clues = [...(sender ? [sender] : []), ...actions].map((key) => `${handIn.lab.id} ${key}`);
    const twin = byContent.get(digest);
    const later = clues
      .flatMap((clue) => newestByClue.get(clue) ?? [])
      .find((other) => mayReplace(other, entry));
    if (twin) {
      const cause = `It is a duplicate of ${twin.file}.`;
      if (!isFromPartner(file, twin)) duplicates.set(bundle, { file, cause });
      addCopy(twin, entry);
    } else if (later) {
      duplicates.set(bundle, { file, cause: `It is an earlier version of ${later.file}.` });
      later.earlier.push(entry);
    } else {
      const newest: Newest = {
        ...entry,
        copies: [],
        earlier: [],
        senders: new Set(),
        submitterIds: new Set(),
      };
      addCopy(newest, entry);
      kept.push(newest);
      byContent.set(digest, newest);
    }
    const holder = byContent.get(digest);
    for (const clue of clues) if (holder && !newestByClue.has(clue)) newestByClue.set(clue, holder);
  }
  // A file is not set aside while one of its labs is in use.
  for (const { bundle } of kept) duplicates.delete(bundle);
  return { kept, duplicates: [...duplicates.values()] };
}

const andMore = ({ file }: Entry, more: number) => (more > 0 ? `${file} and ${more} more` : file);

/**
 * For each entry, names the others with which it shares the actions of several steps. Entries
 * that share the same actions are looked up as one group, so many copies of a file cost no more,
 * even if each goes on in its own way.
 */
function sharersOfActions(entries: Entry[]) {
  const owners = groupBy(entries, (entry) => new Set(actionsOf(entry).flat()));
  const sharedBy = (entry: Entry) =>
    actionsOf(entry).map((keys) => keys.filter((key) => owners.get(key)!.length > 1));
  const groups = groupBy(entries, (entry) => [JSON.stringify(sharedBy(entry))]);
  const keysOf = (group: Entry[]) => group.slice(0, 1).flatMap(sharedBy);
  const holders = groupBy(groups.values(), (group) => new Set(keysOf(group).flat()));

  const named = new Map<Entry, string>();
  for (const group of groups.values()) {
    const shared = new Map<Entry[], number>();
    for (const keys of keysOf(group)) {
      for (const other of new Set(keys.flatMap((key) => holders.get(key) ?? []))) {
        shared.set(other, (shared.get(other) ?? 0) + 1);
      }
    }
    // An entry that shares enough with another is among these itself.
    const alike = [...shared].flatMap(([other, parts]) => (parts >= stepsThatTell ? [other] : []));
    const more = alike.reduce((sum, { length }) => sum + length, 0) - 2;
    const firsts = alike.slice(0, 2).flatMap((other) => other.slice(0, 2));
    for (const entry of group) {
      const first = firsts.find((other) => other !== entry);
      if (first) named.set(entry, andMore(first, more));
    }
  }
  return named;
}

/**
 * Returns a function that tells what one of these hand-ins shares with the others. None is removed,
 * because the instructor decides.
 */
export function similaritiesAmong(entries: Entry[]): (entry: Entry) => string[] {
  const copies = sharersOfActions(entries);
  const byName = groupBy(
    entries,
    ({ handIn }) => new Set(handIn.names.map((name) => teamOf([name]))),
  );
  const namesakesOf = (entry: Entry) =>
    entry.handIn.names.flatMap((name, _, names) => {
      const holders = byName.get(teamOf([name])) ?? [];
      const other = holders.find((holder) => holder !== entry);
      const shared = names.length > 1 ? `the name “${name}”` : "a name";
      return other ? `Shares ${shared} with ${andMore(other, holders.length - 2)}.` : [];
    });
  return (entry) => [
    ...(copies.has(entry) ? [`Holds the same actions as ${copies.get(entry)}.`] : []),
    ...namesakesOf(entry),
  ];
}
