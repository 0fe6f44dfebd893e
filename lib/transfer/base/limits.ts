const MEGABYTE = 1024 * 1024;

/** The core enforces these too. Checking them first spares it the work of reading a hopeless file. */
export const limits = {
  fileBytes: 64 * MEGABYTE,
  exportBytes: 2048 * MEGABYTE,
  messageBytes: MEGABYTE,
  depth: 64,
  entries: 200_000,
};

/** A file that cannot be read. The message is a sentence for the person who gave it. */
export class Refusal extends Error {
  override name = "Refusal";

  constructor(
    readonly code: "too-large" | "too-deep" | "encoding" | "damaged" | "unknown-format",
    message: string,
  ) {
    super(message);
  }
}

export function tooLarge(what: string, limit = limits.fileBytes): Refusal {
  return new Refusal("too-large", `${what} is larger than the limit of ${limit / MEGABYTE} MB.`);
}

export function tooMany(what: string): Refusal {
  const limit = limits.entries.toLocaleString("en");
  return new Refusal("too-large", `This holds more than the limit of ${limit} ${what}.`);
}
