export default {
  "embed.tabBlocked":
    "This page may not open a tab. Paste this link into one: it carries your work.",
  "embed.link": "Link with your work",
  "embed.copy": "Copy the link",
  "embed.copied": "The link is copied.",
  "embed.notCopied": "Copying is blocked here. Select the link and copy it yourself.",
  "embed.tooLong": "Your work is too large for a link. Save a checkpoint file instead.",
  "embed.arrived": "This link carries work",
  "embed.twoWorks":
    "This browser has saved work on this lab too. The link's conversations and answers would take its place, and it would be kept under Stored work. A step that is passed in either stays passed.",
  "embed.useLink": "Use the link's work",
  "embed.keepSaved": "Keep the saved work",
  "embed.otherLab": "That work belongs to another lab. Nothing was changed.",
  "scorm.absent": "No course gradebook was found, so your score is not being reported.",
  "scorm.newAttempt": "The course has started a new attempt",
  "scorm.newAttemptAbout":
    "This browser has your work from an earlier attempt. If you start again, that work stays under Stored work.",
  "scorm.startAgain": "Start again",
  "scorm.carryOn": "Continue my earlier work",
  "scorm.earlierAttempt": "Your work from an earlier attempt",
  "scorm.partial":
    "Your ticks and score are back. Some of your chat did not fit in the course's storage, so those steps start afresh.",
  "scorm.damaged": "The work that the course kept could not be read. Your best score still stands.",
};
