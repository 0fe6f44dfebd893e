/** A condition on the memory folder. */
export interface FilesCondition {
  /** Some file holds this text, in any letter case. */
  containing?: string;
  /** Whether the index lists every entry. */
  indexed?: boolean;
  /** Whether the newest reply needed the files: without the tool, the mock would have said otherwise. */
  answered?: boolean;
}
