import type { LabController } from "../../controller/controller.js";
import strings from "../../kit/strings/storage.js";

type Shelf = typeof import("./index.js");

/** The shelf is not part of the first load. This fetches it, uses it, and shows any failure. */
export async function withShelf(lab: LabController, use: (shelf: Shelf) => unknown): Promise<void> {
  try {
    const shelf = await import("./index.js").catch(() => {
      throw new Error(lab.translator(strings)("storage.notLoaded"));
    });
    await use(shelf);
  } catch (error) {
    lab.messages.fail(error);
  }
}
