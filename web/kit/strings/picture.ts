export default {
  "picture.make": "Make my picture",
  "picture.title": "My agent remembered me in a new session",
  "picture.window": "Turns in the window: {count}",
  "picture.fact": "Recalled fact (score {score})",
  "picture.asked": "I asked",
  "picture.replied": "The model replied",
  "picture.footer": "Memory Lab · memory is code choosing what goes into the next prompt",
  "picture.example": "This shows the lab's example. Pass step 5 to get your own.",
  "picture.factGone":
    "This shows the lab's example, because the fact that you used in step 5 has been deleted or changed. To get your own, store a fact there and ask again in a new session.",
  "picture.passGone":
    "This shows the lab's example, because the answer that passed step 5 is not among that step's recent messages. To get your own, ask there again in a new session.",
  "picture.askedAgain":
    "You changed your fact after you asked, so the mock has answered your question again.",
  "picture.download": "Download PNG",
  "picture.copy": "Copy picture",
  "picture.copyText": "Copy as text",
  "picture.asText": "The same as text",
  "picture.copied": "Copied.",
  "picture.notCopied":
    "This page may not copy here. Right-click the picture, or select the text, and copy it.",
};
