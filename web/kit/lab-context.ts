import type { Lab } from "../../lib/lesson/types.js";
import type { Messages } from "./messages.js";
import type { Translate } from "./translate.js";

/** What the kit needs from a running lab. It fires "change" whenever the page should draw again. */
export interface LabContext extends EventTarget {
  readonly lesson: Lab;
  readonly messages: Messages;
  readonly conversation: {
    /** Set while a new reply in a long chat is being drawn, ahead of the other panels. */
    readonly drawingReply?: Promise<unknown>;
  };
  translator<Table extends Record<string, string>>(table: Table): Translate<Table>;
}
