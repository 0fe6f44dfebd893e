/** The buttons that open the comparison, the challenge and the two questions about a prompt. */
export default {
  "open.compare": "Compare strategies",
  "open.challenge": "Challenge: summarise-oldest",
  "open.why": "Why did it forget?",
  "open.strike": "Strike a piece out",
};
