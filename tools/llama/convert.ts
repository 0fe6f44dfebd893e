/** SmolLM2's own files as GGUF. llama.cpp's converter would need PyTorch, a far larger download. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ggufFile, value, type Tensor } from "./gguf.js";

type Config = Record<
  | "hidden_size"
  | "intermediate_size"
  | "max_position_embeddings"
  | "num_attention_heads"
  | "num_hidden_layers"
  | "num_key_value_heads"
  | "rms_norm_eps"
  | "rope_theta"
  | "bos_token_id"
  | "eos_token_id",
  number
>;

interface Tokenizer {
  added_tokens: { id: number }[];
  model: { vocab: Record<string, number>; merges: string[] };
}

type Index = Record<string, { shape: number[]; data_offsets: [number, number] }>;

const ORDINARY_TOKEN = 1;
const CONTROL_TOKEN = 3;

const renames = Object.entries({
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
});

/** llama.cpp wants norms as float32, of which bfloat16 is the upper half. */
function widened(data: Buffer): Buffer {
  const wide = Buffer.alloc(data.length * 2);
  for (let at = 0; at < data.length; at += 2) data.copy(wide, at * 2 + 2, at, at + 2);
  return wide;
}

/** Rotary embeddings pair row i with row i + half a head in the source, and neighbours in GGUF. */
function interleaved(data: Buffer, rows: number, headSize: number): Buffer {
  const rowBytes = data.length / rows;
  const reordered = Array.from({ length: rows }, (_, row) => {
    const inHead = row % headSize;
    const source = row - inHead + (inHead >> 1) + (inHead % 2) * (headSize / 2);
    return data.subarray(source * rowBytes, (source + 1) * rowBytes);
  });
  return Buffer.concat(reordered);
}

function tensorsOf(safetensors: Buffer, headSize: number): Tensor[] {
  const start = 8 + Number(safetensors.readBigUInt64LE());
  const index = JSON.parse(safetensors.toString("utf8", 8, start)) as Index;
  delete index.__metadata__;
  return Object.entries(index).map(([source, { shape, data_offsets: offsets }]) => {
    const name = renames.reduce((renamed, [from, to]) => renamed.replace(from, to), source);
    const data = safetensors.subarray(start + offsets[0], start + offsets[1]);
    const [rows = 0, columns] = shape;
    if (columns === undefined) return { name, shape, type: "F32", data: widened(data) };
    const rotates = /attn_[qk]\./.test(name);
    return { name, shape, type: "BF16", data: rotates ? interleaved(data, rows, headSize) : data };
  });
}

export async function convert(folder: string): Promise<Buffer[]> {
  const json = async (name: string): Promise<unknown> =>
    JSON.parse(await readFile(join(folder, name), "utf8"));
  const config = (await json("config.json")) as Config;
  const { model, added_tokens: added } = (await json("tokenizer.json")) as Tokenizer;
  const chat = (await json("tokenizer_config.json")) as { chat_template: string };
  const tokens = Object.entries(model.vocab).sort(([, a], [, b]) => a - b);
  const isAdded = (id: number) => added.some((token) => token.id === id);
  const headSize = config.hidden_size / config.num_attention_heads;

  const metadata = {
    "general.architecture": value.text("llama"),
    "llama.block_count": value.count(config.num_hidden_layers),
    "llama.context_length": value.count(config.max_position_embeddings),
    "llama.embedding_length": value.count(config.hidden_size),
    "llama.feed_forward_length": value.count(config.intermediate_size),
    "llama.attention.head_count": value.count(config.num_attention_heads),
    "llama.attention.head_count_kv": value.count(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": value.real(config.rms_norm_eps),
    "llama.rope.freq_base": value.real(config.rope_theta),
    "llama.rope.dimension_count": value.count(headSize),
    "tokenizer.ggml.model": value.text("gpt2"),
    "tokenizer.ggml.pre": value.text("smollm"),
    "tokenizer.ggml.tokens": value.texts(tokens.map(([token]) => token)),
    "tokenizer.ggml.token_type": value.codes(
      tokens.map(([, id]) => (isAdded(id) ? CONTROL_TOKEN : ORDINARY_TOKEN)),
    ),
    "tokenizer.ggml.merges": value.texts(model.merges),
    "tokenizer.ggml.bos_token_id": value.count(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": value.count(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": value.flag(false),
    "tokenizer.chat_template": value.text(chat.chat_template),
  };
  return ggufFile(metadata, tensorsOf(await readFile(join(folder, "model.safetensors")), headSize));
}
