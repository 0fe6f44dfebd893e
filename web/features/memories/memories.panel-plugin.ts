import type { Plugin } from "../../controller/plugins.js";

export default {
  factDeleted(lab, fact, notice) {
    import("./holders.js").then(
      ({ nameHolders }) => nameHolders(lab, notice, fact),
      () => undefined, // The notice and its Undo still work without the list.
    );
  },

  factEdited(lab, before) {
    import("./holders.js").then(
      ({ whereOldWordsAre }) => {
        const text = whereOldWordsAre(lab, before);
        if (text) lab.messages.notify({ text });
      },
      (error: unknown) => lab.messages.fail(error),
    );
  },
} satisfies Plugin;
