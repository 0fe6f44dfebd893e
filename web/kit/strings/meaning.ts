export default {
  "meaning.offer":
    "Recall by meaning needs a small model, all-MiniLM-L6-v2, from Hugging Face. With its runtime it is {megabytes} MB, downloaded once and then kept by this browser. Your text stays on this device.",
  "meaning.offerHosted":
    "Recall by meaning needs a small model, all-MiniLM-L6-v2, which your course hosts. With its runtime it is {megabytes} MB, downloaded once and then kept by this browser. Your text stays on this device.",
  "meaning.load": "Load the model ({megabytes} MB)",
  "meaning.loading": "Loading {megabytes} MB.",
  "meaning.progress": "Model download",
  "meaning.cancel": "Cancel",
  "meaning.ready": "The embedding model is on.",
  "meaning.unload": "Switch it off",
  "meaning.failed":
    "{reason} The lab goes on with words. Check your connection and try again, or tell your instructor.",
  "meaning.retry": "Try again",
  "meaning.noWorker":
    "The model's worker did not start: the connection dropped, or this page does not allow workers.",
  "meaning.leftOut":
    "This all-in-one copy of the lab leaves out the embedding runtime, so it goes on with words. To recall by meaning, open the lab from its own web address.",

  "compare.question": "Your question",
  "compare.example": "what do you know about me",
  "compare.exampleForStems": "running marathons",
  "compare.go": "Compare",
  "compare.results": "Results for “{query}”",
  "compare.done": "The methods' results are shown below.",
  "compare.embedding": "Embedding memories: {done} of {total}.",
  "compare.needsModel": "Needs the model.",
  "compare.nothing": "Finds nothing.",
  "compare.words": "Counts exact words, as the first lab does.",
  "compare.keyword": "Matches stems; rare words weigh more.",
  "compare.meaning": "Compares embeddings.",
  "compare.hybrid": "Adds keyword and meaning.",
  "compare.scales": "Each method has its own scale: compare the order, not the numbers.",
  "compare.part.words": "words {value}",
  "compare.part.meaning": "meaning {value}",
  "compare.part.neighbours": "nearby turns {value}",
  "compare.part.session": "session {value}",
  "compare.part.speaker": "speaker {value}",
  "compare.part.date": "date {value}",
  "compare.part.news": "tells something new {value}",

  "map.title": "Map of meaning",
  "map.picture": "The memories around the question. The table holds the same figures.",
  "map.caption":
    "The question is in the middle. The closer a memory, the higher its cosine; memories that are alike lie in the same direction.",
  "map.number": "No.",
  "map.memory": "Memory",
  "map.cosine": "Cosine",

  "score.about":
    "{turns} turns of conversation and {questions} questions, written and labelled by a model.",
  "score.go": "Score the methods",
  "score.running": "Scoring {method}…",
  "score.done": "The scores are in the table.",
  "score.caption": "Share of the evidence among the best {k} turns",
  "score.kind": "Questions",
  "score.all": "All",
  "score.category": "{name} ({count})",
};
