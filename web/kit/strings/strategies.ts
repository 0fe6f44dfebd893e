export default {
  "strategy.label": "Strategy",
  "strategy.drop-oldest": "Drop oldest",
  "strategy.sliding": "Sliding window",
  "strategy.summarize": "Summarise",
  "strategy.importance": "Importance",
  "strategy.hierarchical": "Hierarchical",
  "strategy.drop-oldest.rule": "The newest turns that stay under the budget.",
  "strategy.sliding.rule": "A fixed number of the newest messages.",
  "strategy.summarize.rule": "The last 6 messages, after one summary of the rest.",
  "strategy.importance.rule":
    "The last 4 messages, then those with most cues: my name is, I prefer, always, never, requirement, must, deadline, error, failed.",
  "strategy.hierarchical.rule":
    "The last 4 messages, a summary of older ones, and key facts from the oldest.",
  "strategy.maxMessages": "Messages to keep",
  "strategy.summary.offline":
    "{count} older turns were summarised offline. Sentences are quoted from {quoted} of them.",
  "strategy.summary.offline.one": "1 older turn was summarised offline.",
  "strategy.summary.model": "{model} wrote the summary of the older turns.",
  "strategy.outcome.clipped": "The model's summary was too long, so its end was cut off.",
  "strategy.outcome.no-shorter":
    "The model's summary freed no room, so the oldest turns were dropped instead.",
  "strategy.outcome.failed": "The model gave no summary, so the offline summariser stood in.",
  "plan.title": "Context plan",
  "plan.about":
    "Shares out a model's whole context window. The history gets the rest, up to its budget.",
  "plan.contextWindow": "Context window (0 for no plan)",
  "plan.system": "System prompt",
  "plan.tools": "Tool definitions",
  "plan.memories": "Recalled facts",
  "plan.message": "New message",
  "plan.reply": "Reply",
  "plan.history": "Left for the history",
  "plan.automatic": "auto",
  "plan.shares": "Tokens, of a context window of {size}",
  "plan.dropped": "Recalled, but dropped for lack of room: {text}",
};
