/** Announcements of events. They have their own table because they load before the panels. */
export default {
  "chat.replied": "Reply: {reply}",
  "chat.sessionStarted":
    "A new session has started. The conversation is empty, and the stored facts are still there.",
  "chat.holdsKey":
    "The message contains your API key, so it was not sent. Remove the key and try again.",
  "draft.holdsKey":
    "That looks like an API key. The text will not be saved until you remove the key.",
  "prompt.computing": "Working out this prompt…",
  "prompt.longDraft": "The prompt of a message this long is shown once you have sent it.",
  "prompt.dropped": "{count} turns fell out of the window",
  "prompt.dropped.one": "1 turn fell out of the window",
  "store.stored": "Stored: {text}",
};
