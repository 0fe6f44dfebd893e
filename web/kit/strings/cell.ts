export default {
  "cell.label": "JavaScript code",
  "cell.run": "Run",
  "cell.stop": "Stop",
  "cell.restore": "Restore the code",
  "cell.restored": "The cell holds the lesson's code again.",
  "cell.shortcut": "Ctrl+Enter or ⌘+Enter runs it",
  "cell.output": "What the code printed",
  "cell.running": "Running…",
  "cell.silent": "It ran and printed nothing.",
  "cell.atLine": "Line {line}: {message}",
  "cell.time": "Stopped after {seconds} seconds. Look for a loop that never ends.",
  "cell.stopped": "You stopped the code, so it changed nothing.",
  "cell.full":
    "Stopped, because it added more than a memory can hold. Look for a loop that never ends.",
  "cell.flood": "Stopped, because it printed too much. Look for a loop that never ends.",
  "cell.unfinished": "The code ends too soon. Is a bracket left open?",
  "cell.policy":
    "Code cannot run on this site: its Content Security Policy needs {directive}. Tell your instructor.",
};
