export default {
  "import.reading": "Reading…",
  "task.cancel": "Cancel",
  "task.opening": "Opening…",
  "task.loadingWork": "Loading your work…",
  "task.saving": "Making the checkpoint…",
  "task.linking": "Making the link…",
  "task.handingIn": "Making the hand-in…",
  "task.diagnosing": "Looking for the cause…",
  "task.comparing": "Comparing…",
  "task.forgetting": "Forgetting…",
  "task.tracing": "Looking for other copies of the words…",
  "task.readingChat": "Reading the conversation…",
};
