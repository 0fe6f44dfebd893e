export interface Mistake {
  file: string;
  line: number;
  message: string;
}

/** Notes a mistake on a line of the file being read. */
export type Report = (line: number, message: string) => void;

export const withPlace = ({ file, line, message }: Mistake) => `${file}:${line}: ${message}`;

/** Every mistake found in a lab's files. The message has one `file:line: what` line for each. */
export class LessonError extends Error {
  constructor(readonly mistakes: Mistake[]) {
    super(mistakes.map(withPlace).join("\n"));
    this.name = "LessonError";
  }
}

export function oneOf(names: readonly string[]): string {
  return names.length > 0 ? `Use one of: ${names.join(", ")}.` : "There are none here.";
}
