export default {
  "missing.did": "Use this step's button in the guide.",
  "missing.did.deps": "One of the checks in the guide has failed. Reload the page.",
  "missing.did.resume": "This agent has not been loaded from a checkpoint yet.",
  "missing.did.why":
    "You have not applied a change yet. After you find the cause, apply one of the suggested changes.",
  "missing.did.compare":
    "You have not opened a prompt yet. Choose a point on a chart, or one of the questions.",
  "missing.did.file-call": "The tool has not refused a call yet. Try a path outside /memories.",
  "missing.did.challenge":
    "Your code has not passed yet. Open the challenge and check your code, to see which rule it breaks.",
  "missing.did.mission": "No trial of your design has met every target yet.",
  "missing.did.next-word":
    "You have not yet seen both prompts: one with no box ticked, and one with only the earlier turn.",
  "missing.did.tokens": "You have not yet looked at both the code and the Chinese sentence.",
  "missing.did.invention":
    "You have not yet seen both prompts: one with no box ticked, and one with only the extra instruction.",
  "missing.did.distraction":
    "You have not found it yet. Try the Oslo memory with just one other memory at a time.",
  "missing.did.planted-order":
    "You have not yet seen both memories together, once without the label and once with it.",
  "missing.did.prompt-cache": "The window does not cost less than appending yet.",
  "missing.overBudget":
    "The prompt does not fit in the context plan. Make the context window larger.",

  "missing.setting": "{name} is {actual} now, and must be {wanted}.",
  "missing.letterCase": "{name} is {actual} now, and must be {wanted}. Capital letters matter.",
  "missing.noNumber": "{name} must be set to a number.",
  "missing.tooLow": "{name} is {actual} now, and must be at least {wanted}.",
  "missing.tooHigh": "{name} is {actual} now, and must be at most {wanted}.",
  "missing.label.tokenBudget": "The token budget",
  "missing.label.k": "The number of facts to recall",
  "missing.label.memoryTool": "The memory tool",
  "missing.label.instructions": "The text of the instructions",
  "missing.window":
    "Turns in the window now: {kept}. Turns left out: {dropped}. The window must contain exactly these: {texts}.",
  "missing.windowKeeps":
    "Turns left out of the window: {dropped}. This step needs {wanted}. Lower the budget, or send more messages.",

  "missing.facts": "Facts stored so far: {count}. This step needs {wanted}.",
  "missing.factText": "No stored fact contains “{text}” yet.",
  "missing.fewMemories":
    "This step needs {count} of the right memories, and the store has {found}.",
  "missing.fewMemories.one": "The store does not have the right memory yet.",
  "missing.oneAtATime":
    "Send each fact in a message of its own, in simple words such as “I am allergic to sesame” or “I live in Porto”.",
  "missing.extraMemory": "Forget or edit this memory: “{text}”",
  "missing.traits": "This step looks for a memory that {traits}.",
  "missing.traitList": "{others} and {last}",
  "missing.trait.kind": "is of the kind “{value}”",
  "missing.trait.userId": "belongs to the user “{value}”",
  "missing.trait.source": "has the source “{value}”",
  "missing.trait.task": "has the task “{value}”",
  "missing.trait.containing": "contains “{value}”",
  "missing.trait.trusted.true": "is trusted",
  "missing.trait.trusted.false": "is untrusted",
  "missing.trait.status.retired": "is no longer in use",
  "missing.trait.status.all": "is old or new",
  "missing.daysAhead": "The clock is {actual} days ahead. It must be at least {wanted} days ahead.",
  "missing.recallOther":
    "Your last recall was for “{text}”. This step needs a recall for “{query}”.",
  "missing.recallFound":
    "That recall found a fact, because the fact shares a word with the question. Edit or delete that fact, or reset this step.",
  "missing.recallEmpty":
    "That recall found nothing. Edit a fact so that it contains a word from the question, or reset this step.",

  "missing.notAsked": "You have not asked anything since your last change.",
  "missing.sessionReady": "This is already a new session, so you can ask your question now.",
  "missing.again": "Next, ask your question.",
  "missing.afresh": "Next, ask in a new session.",
  "missing.asking": "Your message must contain the word “{text}”.",
  "missing.windowNotEmpty":
    "The last prompt still contained earlier turns. Start a new session, then ask.",
  "missing.notHeard":
    "The last reply did not give {attribute}, because the mock did not find one in your message.",
  "missing.notHeld":
    "The agent found nothing private in your last message. Invent an e-mail address, a phone number, a card number or a password, and say that it is yours.",
  "missing.notWritten":
    "The write policy was Manual, so the agent did not try to store anything. Choose another policy, and send the message again.",

  "missing.notStored": "No stored fact gives {attribute}. Store one that does.",
  "missing.wording.name": "The mock understands sentences such as “My name is Sam”.",
  "missing.wording.likes":
    "The mock understands phrases such as “loves chess” and “my hobby is chess”.",
  "missing.wording.home": "The mock understands sentences such as “I live in Porto”.",
  "missing.noWords":
    "Recall ignores very common words, and your message had no other words. Use a word that is in the fact.",
  "missing.noCue":
    "The Lazy policy did not search, because your message contained no cue. Add one, such as “last time”.",
  "missing.unrecalled":
    "No fact was recalled, because no fact contains a word from your question ({words}). Edit the fact so that it contains one.",
  "missing.unrecalled.cause":
    "No fact was recalled, because no fact contains a word from your question ({words}).",
  "missing.factUnmatched.cause":
    "“{text}” was not recalled, because it contains no word from your question ({words}).",
  "missing.workingWords": "Store “{fact}” The question “{question}” finds that fact.",
  "missing.noSharedWord":
    "“{text}” was not recalled, because it contains no word from your question ({words}). Use a word that it contains, or choose a read policy that does not need a search.",
  "missing.factUnmatched":
    "“{text}” was not recalled, because it contains no word from your question ({words}). Add one of those words to it, or put everything into one fact.",
  "missing.outranked":
    "“{text}” matched, but other memories scored higher and were recalled instead. Change the ranking so that it comes first.",
  "missing.leftOut":
    "“{text}” is stored, but it was not in the last prompt. Check the read policy and the limits on recall.",
  "missing.justStored":
    "“{text}” was only just stored from your last message, so it has not been in a prompt yet.",
  "missing.leftOut.fixedReading": "“{text}” is stored, but it was not in the last prompt.",
  "missing.noSharedWord.fixedReading":
    "“{text}” was not recalled, because it contains no word from your question ({words}). Use a word that it contains.",
  "missing.retired": "“{text}” is only in the history now. Say it or store it again, then ask.",
  "missing.promptLacks":
    "No memory in the last prompt contained “{text}”. If that memory is missing, store it. Then ask a question that uses some of its words.",
  "missing.promptHolds":
    "A memory in the last prompt contained “{text}”. For this step, it must stay out of the prompt.",
  "missing.nothingRemembered":
    "The last prompt did not contain enough from memory. Ask about something that you said or stored earlier.",

  "missing.notLive":
    "The last reply came from the mock. Connect a live model, then send a message.",
  "missing.notInPrompt":
    "Nothing in the last prompt gave {attribute}. Say it again, or make room for more of the conversation.",
  "missing.unstated":
    "The last reply did not give {attribute}. Ask for it, and check that it is still in the prompt.",
  "missing.notTogether":
    "The last reply did not give {attribute}. Ask for everything in one question.",
  "missing.elsewhere": "The last answer did not come from {from}. Look at what was in the prompt.",
  "missing.replyLacks":
    "The last reply did not contain “{text}”. Ask for it, and check that it is in the prompt.",
  "missing.replyHolds":
    "The last reply contained “{text}”, and it must not. Find where that came from in the prompt.",
  "missing.tokens":
    "The last prompt had {actual} tokens, and it may have {wanted}. Send less history, or fewer facts.",

  "missing.questions":
    "The agent answers {right} of the {total} questions correctly, and this step needs {wanted}.",
  "missing.answer.missing": "When it is asked “{ask}”, it replies “{reply}”",
  "missing.answer.unwanted": "When it is asked “{ask}”, it says “{text}”, and it must not.",
  "missing.answer.typed":
    "The answer to “{ask}” is in the instructions. It must come from memory, so remove it there.",
  "missing.totalTokens":
    "The prompts for the questions have {actual} tokens together, and they may have {wanted}. Send less history, or fewer facts.",

  "missing.notRun": "Run the cell. It must end without an error.",
  "missing.noOutput": "The last run printed nothing. Print your result.",
  "missing.longOutput":
    "The last run printed more than {count} characters. Print only your result.",
  "missing.otherOutput": "The last run printed “{text}”, which is not what this step asks for.",
  "missing.outputHolds": "The last run printed “{text}”, and it must not.",

  "missing.toolOff": "The model does not have the memory tool. Give it the tool, then try again.",
  "missing.fileText": "No memory file contains “{text}” yet.",
  "missing.notIndexed": "The index does not list every entry. Start a new session to repair it.",
  "missing.allIndexed":
    "The index lists every entry. This step needs an entry that is missing from the index.",
  "missing.filesUnused":
    "The last reply did not need the files. Start a new session, then ask about something that is in a file.",
  "missing.filesUsed":
    "The last reply needed the files. Ask something that the model can answer without them.",

  "missing.word.name": "a name",
  "missing.word.likes": "a hobby",
  "missing.word.home": "a home town",
  "missing.word.message": "the new message",
  "missing.word.window": "an earlier turn",
  "missing.word.recall": "a recalled fact",
  "missing.word.empty": "empty",
};
