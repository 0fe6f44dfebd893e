/** Looks only at the final punctuation mark. The result picks a hint or a default, never a goal. */
export const isQuestion = (text: string): boolean => /[?？؟]/.test(text.trimEnd().slice(-1));
