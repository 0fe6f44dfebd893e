/** A file to fetch, with its size in bytes for the progress bar. */
export interface ModelFile {
  path: string;
  bytes: number;
}

export interface ModelCard {
  /** Its repository on Hugging Face, and its folder on any other host. */
  name: string;
  tokenizer: ModelFile;
  tokenizerConfig: ModelFile;
  weights: ModelFile;
}

export const embeddingModel: ModelCard = {
  name: "Xenova/all-MiniLM-L6-v2",
  tokenizer: { path: "tokenizer.json", bytes: 711_661 },
  tokenizerConfig: { path: "tokenizer_config.json", bytes: 366 },
  weights: { path: "onnx/model_quantized.onnx", bytes: 22_972_370 },
};

export const rerankingModel: ModelCard = {
  name: "cross-encoder/ms-marco-MiniLM-L6-v2",
  tokenizer: { path: "tokenizer.json", bytes: 711_396 },
  tokenizerConfig: { path: "tokenizer_config.json", bytes: 1_330 },
  weights: { path: "onnx/model_quint8_avx2.onnx", bytes: 23_200_716 },
};

export const runtimeBytes = 14_848_852;

export const filesOf = (card: ModelCard) => [card.tokenizer, card.tokenizerConfig, card.weights];

/** The model and the runtime together. */
export function downloadBytes(card: ModelCard): number {
  return filesOf(card).reduce((sum, file) => sum + file.bytes, runtimeBytes);
}
