import * as v from "valibot";
import type { LabelledConversation } from "../../lib/lesson/evaluation/conversation.js";

const dayFirstTime = /^(\d\d)\.(\d\d)\.(\d{4}), (\d\d:\d\d:\d\d)$/;

const messagesSchema = v.array(
  v.object({
    dia_id: v.string(),
    speaker: v.string(),
    clean_text: v.string(),
    date_time: v.pipe(v.string(), v.regex(dayFirstTime)),
  }),
);

const chatSchema = v.looseObject({
  qa: v.array(
    v.object({ question: v.string(), evidence: v.array(v.string()), category: v.number() }),
  ),
});

/** Keeps each message's text, speaker, session and time, and the evidence that names a message. */
export function fromRealtalk(data: unknown): LabelledConversation {
  const chat = v.parse(chatSchema, data);
  const sessions = Object.keys(chat).filter((key) => /^session_\d+$/.test(key));
  const turns = sessions.flatMap((session) =>
    v.parse(messagesSchema, chat[session]).map((message) => ({
      id: message.dia_id,
      session,
      time: message.date_time.replace(dayFirstTime, "$3-$2-$1T$4Z"),
      speaker: message.speaker,
      text: message.clean_text,
    })),
  );

  const ids = new Set(turns.map(({ id }) => id));
  const questions = chat.qa.map(({ question, evidence, category }) => ({
    text: question,
    evidence: evidence.filter((id) => ids.has(id)),
    category: String(category),
  }));
  return { turns, questions: questions.filter(({ evidence }) => evidence.length > 0) };
}
