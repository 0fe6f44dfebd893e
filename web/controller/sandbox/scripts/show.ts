const deepest = 4;

/** A value as a console would print it. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Promise) return "Promise (put await before the call to get its result)";
  if (value instanceof Date) return value.toJSON();
  if (depth === deepest) return "…";
  if (value instanceof Map || value instanceof Set) {
    return `${value.constructor.name} ${show([...value], depth)}`;
  }
  if (Array.isArray(value))
    return enclose(
      "[",
      "]",
      value.map((item) => show(item, depth + 1)),
    );
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(item, depth + 1)}`);
  return enclose("{", "}", fields);
}

function enclose(open: string, close: string, items: string[]): string {
  if (items.length === 0) return open + close;
  const line = `${open} ${items.join(", ")} ${close}`;
  if (line.length <= 72) return line;
  return `${open}\n  ${items.join(",\n").replaceAll("\n", "\n  ")}\n${close}`;
}
