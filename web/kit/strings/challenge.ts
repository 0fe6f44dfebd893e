export default {
  "challenge.about":
    "This function is drop-oldest. Change it so that older turns are folded into a summary. It is checked on three new conversations each time.",
  "challenge.rules":
    "To pass: stay under the budget, keep the system turn, end on the newest turn, and leave at least {needed} of the {facts} facts answerable.",
  "challenge.seeSample": "See a sample conversation",
  "challenge.sample": "Sample conversation",
  "challenge.asked": "Asked later: {question}",
  "challenge.label": "Your summarise-oldest",
  "challenge.check": "Check my version",
  "challenge.checking": "Checking…",
  "challenge.restore": "Start again",
  "challenge.restored": "The starting code is back.",
  "challenge.printed": "What your code printed",
  "challenge.atLine": "Line {line}: {message}",
  "challenge.returned": "Only the function may use return.",
  "challenge.passed": "Passed.",
  "challenge.failed": "Not yet.",
  "challenge.kept":
    "Your version keeps {kept} of {facts} facts answerable. The built-in summariser keeps {builtIn}.",
  "challenge.overBudget":
    "It overspent in {count} prompts. Its largest window took {largest} tokens, and must stay under {budget}.",
  "challenge.lostSystem": "The system turn was missing from {count} prompts.",
  "challenge.lostNewest": "The newest turn was not last in {count} prompts.",
  "challenge.atFirst":
    "It goes wrong in the first call, when the system turn is the only turn. Return just that turn then, with no summary after it.",
  "challenge.needed": "It must keep at least {needed}.",
  "challenge.lost": "What it lost",
  "challenge.lostFact": "{question} The answer was: {answer}",
  "challenge.inComparison": "Your version is now in the comparison too.",
};
