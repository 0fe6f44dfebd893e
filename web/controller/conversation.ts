import { isLong } from "../../lib/lesson/journal-text.js";
import type { Trace } from "../../wasm/api/types.js";
import { noteHeld } from "./consent-questions.js";
import { longChat, longMessage, type PromptView } from "./prompt-view.js";
import { afterPaint } from "../kit/after-paint.js";
import { excerpt } from "../kit/excerpt.js";
import { replace } from "./replacement.js";
import type { RunningLab } from "./running-lab.js";
import strings from "../kit/strings/events.js";

/** The mock reads a window of this many tokens in about a tenth of a second. */
const longWindow = 50_000;
const longestAnnounced = 4000;

type LabWithView = RunningLab & { readonly view: PromptView };

/** Sends the student's messages. The draft is cleared only once its reply has been written. */
export class Conversation {
  /** The message that is being sent, and the part of the reply that has arrived. */
  pending?: { message: string; reply: string; call: AbortController };
  failure?: { message: string; error: unknown };
  /** Set while a new reply in a long chat is being drawn, ahead of the other panels. */
  drawingReply?: Promise<unknown>;
  /** Set by the chat panel. It runs before an exchange, and its result runs after the reply. */
  watchExchange?: () => () => Promise<void>;
  readonly #lab: LabWithView;

  constructor(lab: LabWithView) {
    this.#lab = lab;
  }

  /** Drops the unsent and the failed message if they hold a key, so that Retry cannot store it. */
  discardKeys(): void {
    const { drafts } = this.#lab;
    drafts.discardKeys();
    const message = (this.pending ?? this.failure)?.message;
    if (message !== undefined && drafts.holdsKey(message)) this.leave();
  }

  async send(message: string, { mock = false } = {}): Promise<void> {
    if (this.pending || message.trim() === "") return;
    const lab = this.#lab;
    const { agent } = lab;
    const pending = { message, reply: "", call: new AbortController() };
    this.pending = pending;
    this.failure = undefined;
    // The mock answers before the next frame, so its reply is drawn once and not three times.
    let frame = 0;
    const drawPending = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.pending === pending && lab.redraw());
    };
    drawPending();
    // Even the mock takes some frames to read a long window, so the message is drawn first.
    if (this.#windowIsLong) await afterPaint();
    try {
      const model = mock || lab.driver ? undefined : lab.model;
      // A live connection refuses its own key, but the mock would write it to the journal.
      if (!model && lab.drafts.enteredKeys.findsKeyIn(message))
        throw new Error(lab.translator(strings)("chat.holdsKey"));
      const afterReply = this.watchExchange?.();
      const { signal } = pending.call;
      const { trace, extraction } =
        !model && this.#needsWorker(message)
          ? await (await import("./long-exchange.js")).chatInWorker(lab, agent, message, signal)
          : await (lab.driver ?? agent).chat(message, {
              model,
              signal,
              onText: (piece) => {
                pending.reply += piece;
                drawPending();
              },
            });
      if (this.pending === pending) {
        this.#received(trace);
        await afterReply?.();
      }
      void extraction?.then(({ decisions }) => {
        if (decisions.length === 0) return;
        if (agent === lab.agent) lab.act();
        else lab.save();
      });
    } catch (error) {
      if (this.pending === pending) this.failure = { message, error };
    } finally {
      if (this.pending === pending) this.pending = undefined;
      lab.redraw();
    }
  }

  stop(): void {
    this.pending?.call.abort();
  }

  /** The journal still holds the earlier conversation, so no copy is kept. */
  newSession(): void {
    const lab = this.#lab;
    const change = () => {
      this.leave();
      lab.view.showNext();
      lab.agent.newSession();
      lab.act();
      return lab.translator(strings)("chat.sessionStarted");
    };
    void replace(lab, { change });
  }

  /** Cancels a pending reply, because another agent is about to be shown. */
  leave(): void {
    this.stop();
    this.pending = undefined;
    this.failure = undefined;
  }

  /** A driver or an embedder cannot be sent to a worker. */
  #needsWorker(message: string): boolean {
    const { agent, driver } = this.#lab;
    const isSlow =
      message.length > longMessage || (agent.settings.tokenBudget > longWindow && isLong(agent));
    return isSlow && !driver && !agent.longTerm.embedder;
  }

  get #windowIsLong(): boolean {
    const { agent } = this.#lab;
    if (agent.shortTerm.length <= longChat) return false;
    return this.#lab.view.shown.trace.parts.length > longChat;
  }

  #received(trace: Trace): void {
    const lab = this.#lab;
    if (lab.agent.shortTerm.length > longChat) {
      this.drawingReply = afterPaint().then(() => (this.drawingReply = undefined));
    }
    const t = lab.translator(strings);
    if (lab.drafts.message.text === trace.message) lab.drafts.message.discard();
    lab.view.showFresh(trace);
    lab.messages.announce(t("chat.replied", { reply: excerpt(trace.reply, longestAnnounced) }));
    lab.view.announceDropped();
    lab.act((agent) => noteHeld(agent, trace));
  }
}
