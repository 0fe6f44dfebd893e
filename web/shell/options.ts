import type { Preset } from "../../lesson/start.js";

/** What the page around the lab has chosen. */
export interface LabOptions extends Preset {
  /** The ids of the steps to offer, free play and the self-check among them. All, if left out. */
  steps?: string[];
  /** Shows one panel of the open step alone. */
  panel?: "guide" | "chat" | "prompt" | "store";
  theme?: "light" | "dark";
  storageId?: string;
  /** Whether live models may be called. They may, if left out. */
  live?: boolean;
  handIn?: boolean;
}
