/** Announcements of events. They have their own table because they load before the panels. */
export default {
  "chat.replied": "Reply: {reply}",
  "chat.sessionStarted":
    "A new session has begun: the conversation is empty, and the stored facts remain.",
  "chat.holdsKey": "The message holds your API key, so it was not sent. Take the key out of it.",
  "draft.holdsKey":
    "That looks like an API key, so the text is not saved until you take the key out.",
  "prompt.dropped": "{count} turns fell out of the window",
  "prompt.dropped.one": "1 turn fell out of the window",
  "store.stored": "Stored: {text}",
};
