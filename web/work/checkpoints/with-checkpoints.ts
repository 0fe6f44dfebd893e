import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/storage.js";

type Dialogs = typeof import("./index.js");

/** Fetches the checkpoint dialogs, which are not in the first load, and shows any failure. */
export async function withCheckpoints(
  lab: LabController,
  use: (dialogs: Dialogs) => unknown,
): Promise<void> {
  try {
    const dialogs = await import("./index.js").catch(() => {
      throw new Error(lab.translator(strings)("storage.notLoaded"));
    });
    await use(dialogs);
  } catch (error) {
    lab.messages.fail(error);
  }
}
