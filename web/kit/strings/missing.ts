export default {
  "missing.did": "Use this step's button in the guide.",
  "missing.did.deps": "One of the checks in the guide has failed. Reload the page.",
  "missing.did.resume": "This agent has not been loaded from a checkpoint yet.",
  "missing.did.why": "No change has been applied yet. Finding the cause is only the first half.",
  "missing.did.compare": "No prompt has been opened yet. Choose a point on a chart, or a question.",
  "missing.did.file-call": "The tool has not refused a call yet. Try a path outside /memories.",
  "missing.did.challenge":
    "No version has passed yet. Open the challenge and check yours, to see which rule it breaks.",
  "missing.overBudget": "No prompt fits the context plan. Make the context window larger.",

  "missing.setting": "{name} is {actual} now, and must be {wanted}.",
  "missing.letterCase": "{name} is {actual} now, and must be {wanted}. Capital letters matter.",
  "missing.label.tokenBudget": "The token budget",
  "missing.label.k": "The number of facts to recall",
  "missing.label.memoryTool": "The memory tool",
  "missing.label.instructions": "The text of the instructions",
  "missing.window":
    "Turns in the window now: {kept}. Fallen out: {dropped}. It must hold exactly these: {texts}.",
  "missing.windowKeeps":
    "Turns that have fallen out: {dropped}, of the {wanted} needed. Lower the budget, or send more messages.",

  "missing.facts": "Stored so far: {count}, of the {wanted} needed.",
  "missing.factText": "No stored fact holds “{text}” yet.",
  "missing.fewMemories": "This needs {count} memories, and the store has {found} that count.",
  "missing.fewMemories.one": "The store has no memory that counts yet.",
  "missing.extraMemory": "Forget or edit this memory: “{text}”",
  "missing.traits": "A memory counts here if it {traits}.",
  "missing.traitList": "{others} and {last}",
  "missing.trait.kind": "is of the kind “{value}”",
  "missing.trait.userId": "belongs to the user “{value}”",
  "missing.trait.source": "has the source “{value}”",
  "missing.trait.task": "has the task “{value}”",
  "missing.trait.containing": "holds “{value}”",
  "missing.trait.trusted.true": "is trusted",
  "missing.trait.trusted.false": "is untrusted",
  "missing.trait.status.retired": "is in the history (superseded or expired)",
  "missing.trait.status.all": "is live or in the history",
  "missing.daysAhead": "The clock is {actual} days ahead, and must be at least {wanted}.",
  "missing.recallOther": "The last recall asked “{text}”. It must ask “{query}”.",
  "missing.recallFound":
    "That recall found a fact, so they share a word. Edit or delete that fact, or reset this step.",
  "missing.recallEmpty":
    "That recall found nothing. Edit a fact so that it holds one of the question's words, or reset this step.",

  "missing.notAsked": "Nothing has been asked since your last change.",
  "missing.again": "Next, ask your question.",
  "missing.afresh": "Next, ask in a new session.",
  "missing.asking": "Your message must hold the word “{text}”.",
  "missing.windowNotEmpty":
    "The last prompt still held earlier turns. Start a new session, then ask.",
  "missing.notHeard":
    "The last reply did not give {attribute}. The mock found none in your message.",
  "missing.notHeld":
    "Nothing in the last message was held back. State an e-mail address, a phone number, a card number or a password as your own.",
  "missing.notWritten":
    "The write policy was Manual, so nothing was going to be stored. Choose another, and send the message again.",

  "missing.notStored": "No stored fact gives {attribute}. Store one that does.",
  "missing.wording.name": "The mock knows wordings such as “My name is Sam”.",
  "missing.wording.likes": "The mock knows wordings such as “loves chess” and “my hobby is chess”.",
  "missing.wording.home": "The mock knows wordings such as “I live in Porto”.",
  "missing.noWords":
    "Recall skips common words, and your message had no others. Use a word that the fact holds.",
  "missing.noCue":
    "The Lazy policy made no search, because your message held no cue. Add one, such as “last time”.",
  "missing.unrecalled":
    "No fact was recalled, since none holds a word of your question ({words}). Edit the fact so that it does.",
  "missing.noSharedWord":
    "“{text}” was not recalled, because it holds no word of your question ({words}). It needs a shared word, or a read policy that does not search for it.",
  "missing.factUnmatched":
    "“{text}” was not recalled, because it holds no word of your question ({words}). Edit it so that it does, or put it all into one fact.",
  "missing.outranked":
    "“{text}” matched, but memories with higher scores took its place. Change what ranks first.",
  "missing.leftOut":
    "“{text}” is stored, but did not reach the last prompt. Check the read policy and the limits on recall.",
  "missing.justStored": "“{text}” was stored from your last message, so no prompt has held it yet.",
  "missing.leftOut.fixedReading": "“{text}” is stored, but did not reach the last prompt.",
  "missing.noSharedWord.fixedReading":
    "“{text}” was not recalled, because it holds no word of your question ({words}). Use a word that it holds.",
  "missing.retired": "“{text}” is only in the history now. Say it or store it again, then ask.",
  "missing.promptLacks":
    "No memory in the last prompt held “{text}”. Store that memory if it is missing, and ask with some of its words.",
  "missing.promptHolds": "A memory in the last prompt held “{text}”. Keep it out of the prompt.",
  "missing.nothingRemembered":
    "The last prompt held too little from memory. Ask about something that was said or stored.",

  "missing.notLive":
    "The last reply came from the mock. Connect a live model, then send a message.",
  "missing.notInPrompt":
    "Nothing in the last prompt gave {attribute}. Say it again, or let more of the conversation fit.",
  "missing.unstated":
    "The last reply did not give {attribute}. Ask for it, and check that the prompt still holds it.",
  "missing.notTogether": "The last reply did not give {attribute}. Put it all into one question.",
  "missing.elsewhere": "The last answer did not come from {from}. Look at what the prompt held.",

  "missing.toolOff": "The model does not have the memory tool. Give it the tool, then try again.",
  "missing.fileText": "No memory file holds “{text}” yet.",
  "missing.notIndexed": "The index does not list every entry. A new session repairs it.",
  "missing.allIndexed": "The index lists every entry, and this needs one that it does not list.",
  "missing.filesUnused":
    "The last reply did not need the files. Start a new session, then ask about something that a file holds.",
  "missing.filesUsed": "The last reply needed the files. Ask something that does not.",

  "missing.word.name": "a name",
  "missing.word.likes": "a hobby",
  "missing.word.home": "a home town",
  "missing.word.message": "the new message",
  "missing.word.window": "an earlier turn",
  "missing.word.recall": "a recalled fact",
  "missing.word.empty": "empty",
};
