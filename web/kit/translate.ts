export type Slots = Record<string, string | number>;

export type Translate<Table> = (key: keyof Table & string, slots?: Slots) => string;

/**
 * Looks a string up in a lesson's replacements, then in the page's own table, and fills its slots.
 * When the slot `count` is 1, the key with ".one" after it is tried first.
 */
export function translator<Table extends Record<string, string>>(
  table: Table,
  replacements: Record<string, string>,
): Translate<Table> {
  return (key, slots = {}) => {
    const form = slots.count === 1 ? `${key}.one` : key;
    const text = replacements[form] ?? replacements[key] ?? table[form] ?? table[key] ?? key;
    return text.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
  };
}
