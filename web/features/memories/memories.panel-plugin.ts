import type { Plugin } from "../../controller/plugins.js";

export default {
  factDeleted(lab, facts, notice) {
    import("./holders.js").then(
      ({ nameHolders }) => nameHolders(lab, notice, facts),
      () => undefined, // The notice and its Undo still work without the list.
    );
  },

  factEdited(lab, before) {
    import("./holders.js").then(
      ({ whereOldWordsAre }) => {
        const notice = whereOldWordsAre(lab, before);
        if (notice) lab.messages.notify(notice);
      },
      (error: unknown) => lab.messages.fail(error),
    );
  },
} satisfies Plugin;
