import type { Choices } from "../../lib/lesson/pack/options.js";

/** What the page around the lab has chosen. */
export interface LabOptions extends Choices {
  storageId?: string;
  /** The lab is the whole page. Otherwise the main landmark is its host's. */
  fillsPage?: boolean;
  /** Where this lab opens in a tab of its own. Absent if it is in one, or may not leave its page. */
  ownTab?: string;
  /** Whether the other built-in labs are on offer. */
  otherLabs?: boolean;
}
