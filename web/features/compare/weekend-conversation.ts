import type { Message } from "../../../wasm/api/types.js";
import type { Conversation } from "./synthetic-conversation.js";

/**
 * A chat written the way people talk. Its small talk never repeats and is full of names and
 * numbers, while some of what matters is said in plain words. Each pair is a message and its reply.
 */
const exchanges: [string, string][] = [
  [
    "Hi! I'm organising a weekend away for our climbing club and I keep losing track of things.",
    "Happy to help. Tell me what is settled so far, and what still worries you.",
  ],
  [
    "We finally picked a place. The hostel is called Birch Lodge. Last year we stayed at the Old Mill in Keswick, and 3 people got food poisoning.",
    "Let us hope for a calmer trip this time. How are you getting there?",
  ],
  [
    "By minibus. The minibus leaves at 7:15. Dario wanted 9, but he also took 2 hours to buy socks at Decathlon on Saturday.",
    "An early start gives you most of the first day on the rock.",
  ],
  [
    "True. I was up until 2 watching Free Solo again, so mornings are not my strong point.",
    "Perhaps pack the night before. Does anyone have needs that the hostel should know about?",
  ],
  [
    "One of the new people is scared of dogs. Oh, and Hannah just got back from Lisbon with about 400 photos of trams.",
    "It is worth asking whether the hostel keeps any animals. What about the cost?",
  ],
  [
    "The deposit is 180 pounds. My laptop was 650, and that hurt less, somehow.",
    "Shared between the group, it should not be too bad. Who holds the money?",
  ],
  [
    "Our treasurer, in theory. She has a Statistics exam on Thursday and has stopped answering messages.",
    "Then it may be kind to wait until Friday before you remind her.",
  ],
  [
    "The safety briefing is in room 12.",
    "Good. Make sure that the beginners know that they have to come.",
  ],
  [
    "Sorry, that was wrong. The safety briefing is in the gym.",
    "The gym, then. Is the equipment sorted out?",
  ],
  [
    "Mostly. The ropes are in the shed. We bought 6 Petzl helmets in March, and Owen has already put stickers on all of them.",
    "At least they will be easy to recognise. Has anyone checked the ropes?",
  ],
  [
    "Yes, and it took ages. The blue rope is damaged. Then we went to Luigi's, where Dario ate 14 slices of pizza.",
    "That is impressive. Put anything unsafe where nobody will pack it by mistake.",
  ],
  [
    "I will. The BBC says it will be 11 degrees, but they promised sun for Glastonbury too.",
    "Mountain weather changes fast, so plan something for a wet day.",
  ],
  [
    "The backup plan is the indoor wall. My cousin Theo tried it in 2023 and still talks about the cafe.",
    "That sounds like a good second plan. Is there anything about the arrival?",
  ],
  [
    "The owner only takes cash. She sounded lovely, and told me all about her 2 grandsons in Canada.",
    "Then stop at a bank on the way. Who is driving?",
  ],
  [
    "The driver is Mei. She passed her test in Singapore and thinks that our roundabouts are a joke.",
    "She may have a point. It helps to have a second driver for a long road.",
  ],
  [
    "I'll ask around. I should really be writing my essay on Dickens, which is 900 words short.",
    "Planning a trip is a classic way to avoid an essay.",
  ],
  [
    "Guilty. My flatmate has started learning the trumpet, so I can't work at home anyway.",
    "The library may be your friend this week.",
  ],
  ["Probably. I think that's everything for now.", "Good luck with the trip, and with the essay."],
];

export function weekendConversation(): Conversation {
  return {
    turns: exchanges.flatMap(([message, reply]): Message[] => [
      { role: "user", content: message },
      { role: "assistant", content: reply },
    ]),
    questions: [
      { question: "What is the hostel called?", answer: "Birch Lodge" },
      { question: "When does the minibus leave?", answer: "7:15" },
      { question: "Who is scared of dogs?", answer: "new people" },
      { question: "How much is the deposit?", answer: "180" },
      { question: "Where is the safety briefing?", answer: "gym" },
      { question: "Where are the ropes?", answer: "shed" },
      { question: "Which rope is damaged?", answer: "blue" },
      { question: "What is the backup plan?", answer: "indoor wall" },
      { question: "What does the owner take?", answer: "cash" },
      { question: "Who is the driver?", answer: "Mei" },
    ],
  };
}
