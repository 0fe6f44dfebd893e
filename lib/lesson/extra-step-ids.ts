/** The ids of the steps that every lab gets after its own. */
export const freePlay = "free-play";
export const selfCheck = "self-check";
