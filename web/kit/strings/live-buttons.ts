export default {
  "live.title": "Model",
  "live.inUse": "Model: {name}",
  "live.forget": "Forget key",
  "live.ask": "Ask a live model this prompt",
};
