export default {
  "longTerm.browse": "Memory browser",
};
