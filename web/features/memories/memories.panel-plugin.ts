import type { Plugin } from "../../controller/plugins.js";

export default {
  factDeleted(lab, facts, notice) {
    import("./holders.js")
      .then(({ nameHolders }) => nameHolders(lab, notice, facts))
      .catch(() => undefined); // The notice and its Undo still work without the list.
  },

  factEdited(lab, before) {
    import("./holders.js")
      .then(({ whereOldWordsAre }) => whereOldWordsAre(lab, before))
      .then((notice) => notice && lab.messages.notify(notice))
      .catch((error: unknown) => lab.messages.fail(error));
  },
} satisfies Plugin;
