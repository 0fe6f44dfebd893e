export default {
  "storage.saved": "Saved",
  "storage.savedWhere": "Your work is kept in this browser.",
  "storage.notKept": "Not kept",
  "storage.overtaken": "Changed elsewhere",
  "storage.unsent": "Not reported",
  "storage.beforeMerge": "Work that was replaced by a newer copy from another tab or computer",
  "scorm.refused":
    "The course did not accept your progress. The lab will keep trying. Check your connection, and check that you are still signed in.",
  "storage.blocked":
    "Storage is blocked here, so your work will not be kept when you close or reload this page.",
  "storage.full":
    "Storage is full, so your newest work will not be kept when you close or reload this page.",
  "storage.partlyFull":
    "Storage is full, so your newest work in “{steps}” will not be kept when you close or reload this page. The other steps are saved.",
  "storage.cleared":
    "Your work was cleared from this browser. What you see now exists only in this tab.",
  "storage.export": "Export",
  "storage.makeRoom": "Make room",
  "storage.saveAgain": "Keep it again",
  "storage.otherTab":
    "This lab was changed in another tab. Each tab keeps its own copy of your work.",
  "storage.otherCopies": "Another tab left its own copy of your work.",
  "storage.damaged": "Some stored work is damaged and could not be opened. It has been set aside.",
  "storage.review": "Review stored work",
  "storage.dismiss": "Not now",
  "storage.olderLab": "This lab has been updated since you last worked on it, on {date}.",
  "storage.resume": "Resume",
  "storage.startFresh": "Start fresh",
  "storage.startedFresh": "You have a fresh start. Your checkpoints are still here.",
  "storage.beforeFresh": "Your work before the fresh start",
  "storage.keptCode": "Your code in “{step}”",
  "storage.copyKept": "A copy stays under Stored work until you discard it.",
  "storage.copyInTab":
    "A copy is under Stored work, but the browser could not save it. It will be lost when you close or reload this page.",
  "storage.onlyInTab": "The browser could not save this change, so it exists only in this tab.",
  "storage.exportWork": "Export my work",
  "storage.checkpoints": "Checkpoints",
  "storage.clear": "Clear my data",
  "storage.branch": "Branch from here",
  "storage.notLoaded": "This part of the lab did not load. Check your connection and try again.",
};
