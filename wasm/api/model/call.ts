import { invalid } from "../boundary.js";
import { MemoryLabError, sentenceOf } from "../error.js";
import { throwIfAborted, unlessAborted } from "./abort.js";
import type { CallOptions, Model, ModelReply, ModelRequest } from "./types.js";

export function checkModel(model: unknown): Model | undefined {
  if (model === undefined) return undefined;
  const { name, complete } = (model ?? {}) as Partial<Model>;
  if (typeof name !== "string" || typeof complete !== "function") {
    throw invalid("model", "must have a name and a complete(request) function");
  }
  return model as Model;
}

export function checkCallOptions({ signal, onText }: CallOptions): void {
  if (
    signal !== undefined &&
    typeof (signal as AbortSignal | null)?.addEventListener !== "function"
  ) {
    throw invalid("signal", "must be an AbortSignal");
  }
  if (onText !== undefined && typeof onText !== "function") {
    throw invalid("onText", "must be a function");
  }
}

export function withCode(error: unknown): Error {
  if (error instanceof Error && "code" in error && typeof error.code === "string") return error;
  const reason = sentenceOf(error);
  return new MemoryLabError("model-failed", `The model failed: ${reason}`, undefined, {
    cause: error,
  });
}

/** Asks a model. Whatever goes wrong comes back as an error with a code. */
export async function callModel(
  model: Model,
  request: ModelRequest,
  options: CallOptions,
): Promise<Partial<ModelReply>> {
  throwIfAborted(options.signal);
  try {
    const answer: unknown = await unlessAborted(
      Promise.resolve(model.complete(request, options)),
      options.signal,
    );
    const { text, usage, toolCalls, verbatim } = (answer ?? {}) as Partial<ModelReply>;
    return { text, usage, toolCalls, verbatim };
  } catch (error) {
    throw withCode(error);
  }
}
