/** Like `Map.groupBy`, which Node 20 lacks, but an item goes into the group of each of its keys. */
export function groupBy<Key, Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
