/** By its last mark alone. It picks a hint or a default, and never decides a goal. */
export const isQuestion = (text: string): boolean => /[?？؟]/.test(text.trimEnd().slice(-1));
