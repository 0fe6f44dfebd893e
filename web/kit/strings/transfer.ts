export default {
  "share.title": "Share “{name}”",
  "share.workTitle": "Export your work",
  "share.which": "What to export",
  "share.workAbout":
    "This holds your steps, checkpoints and stored work for this lab. To continue from it later, open it under Checkpoints.",
  "share.allWorkAbout":
    "This holds your steps, checkpoints and stored work for all of these labs. To continue from it later, open it under Checkpoints in any of them.",
  "share.download": "Download file",
  "share.downloadAsked":
    "If no file arrives, downloads may be blocked on this page. Copy the text instead.",
  "share.copyText": "Copy text",
  "share.copyLink": "Copy link",
  "share.link": "Link",
  "share.linkAbout": "Anyone with the link can read what is in it. It is not sent to any server.",
  "share.linkTooLong": "This is too long for a link. Send the file instead.",
  "share.text": "As text",
  "share.textCut": "Only the beginning is shown here. The file and the copied text are complete.",
  "share.copied": "Copied.",
  "share.notCopied": "The browser did not allow copying. Select the text and copy it yourself.",

  "import.title": "Open a file, text or link",
  "import.about":
    "You can open a checkpoint, a chat export (ChatGPT, Claude or Open WebUI), a list of messages, a transcript or a list of facts. You will see a preview first, and nothing leaves your browser.",
  "import.choose": "Choose a file",
  "import.orDrop": "or drop it on the page",
  "import.paste": "Pasted text or link",
  "import.read": "Preview",

  "import.refused": "{cause} Nothing was imported.",
  "import.chooseTitle": "Choose a conversation",
  "import.search": "Search by title",
  "import.found": "{count} conversations",
  "import.found.one": "1 conversation",
  "import.showMore": "Show more",
  "import.chooseAgain": "Choose another",
  "import.previewTitle": "Preview",
  "import.notes": "Notes on this import",
  "import.lastTurns": "Latest turns",
  "import.someFacts": "Facts",
  "import.settings": "Settings",
  "import.replaces": "It opens in “{step}” as a new branch. Your current agent is kept.",
  "import.newSession":
    "It opens in “{step}” as a new branch, with the facts and settings that you have there.",
  "import.addsFacts": "The imported facts will be added to the store in “{step}”.",
  "import.replacesWork":
    "Its conversations and answers replace yours in the steps that it holds. A step that you passed in either copy stays passed. Your current work is kept under Stored work.",
  "import.checkpoints": "{count} checkpoints",
  "import.checkpoints.one": "1 checkpoint",
  "import.otherLabs":
    "It also holds work for: {titles}. That work is added to those labs in the same way.",
  "import.tooLarge":
    "This needs about {size}, and the browser has about {left} of free space. You can open it, but your work will not be saved until you delete it again.",
  "import.noTurnFits":
    "None of its turns fits in the budget of {budget} tokens, so the model sees none. Raise the token budget.",
  "import.someTurnsFit":
    "The budget of {budget} tokens holds only {count} of its {total} turns. Raise it to let the model see more.",
  "import.earlierKept": "Your earlier agent is kept under Stored work, as {name}.",
  "import.openedWork": "Opened the work in the file.",
  "import.openedLink": "Opened the work in the link.",
  "import.beforeFile": "Your work before you opened a file",
  "import.beforeLink": "Your work before you opened a link",
  "import.labsNotStored":
    "There was not enough space to store all of its work for {count} other labs.",
  "import.labsNotStored.one":
    "There was not enough space to store all of its work for one other lab.",
  "import.open": "Open",
  "import.cancel": "Cancel",
  "import.opened": "Opened {source}.",
};
