export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

export const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

export function header(...titles: string[]): void {
  row(...titles);
  row(...titles.map(() => "---"));
}

export const times = (ratio: number): string => `${ratio.toFixed(1)}x`;
