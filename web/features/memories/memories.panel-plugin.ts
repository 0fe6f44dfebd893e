import type { Plugin } from "../../controller/plugins.js";

export default {
  factDeleted(lab, fact, notice) {
    import("./holders.js").then(
      ({ nameHolders }) => nameHolders(lab, notice, fact),
      () => undefined, // The notice and its Undo still work without the list.
    );
  },
} satisfies Plugin;
