/** The global under which a packed script leaves its lab for the element. */
export const packedLabKey = "memoryLabPackedLab";
