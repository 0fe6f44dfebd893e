/** A failure with a stable `code`, a sentence for a person and, if one is at fault, the `field`. */
export class MemoryLabError extends Error {
  override readonly name = "MemoryLabError";
  readonly code: string;
  readonly field?: string;

  constructor(code: string, message: string, field?: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    if (field !== undefined) this.field = field;
  }
}

/** What went wrong, from whatever was thrown. */
export const sentenceOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
