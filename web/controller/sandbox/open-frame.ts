import { frameFile, frameHash, frameScript } from "virtual:cell-sandbox";

/**
 * How long to wait for a frame's first message after it has loaded, and how long to wait in total.
 */
const patience = { loaded: 3000, total: 15_000 };

/** What a site's policy needs when neither kind of frame starts. */
export const frameDirective = `frame-src 'self' (or script-src '${frameHash}')`;

/**
 * Starts a sandboxed frame, which is removed when `signal` aborts. A frame from its own file
 * escapes the host page's policy; one from `srcdoc` needs no file and no login cookie.
 */
export async function openFrame(signal: AbortSignal): Promise<Window | undefined> {
  const here = import.meta.url;
  const served = /^https?:/.test(here);
  const fromFile = served ? await start({ src: new URL(frameFile, here).href }, signal) : undefined;
  return fromFile ?? start({ srcdoc: `<!doctype html><script>${frameScript}</script>` }, signal);
}

function start(content: { src: string } | { srcdoc: string }, signal: AbortSignal) {
  signal.throwIfAborted();
  const frame = Object.assign(document.createElement("iframe"), content, { hidden: true });
  frame.setAttribute("sandbox", "allow-scripts");
  frame.style.setProperty("display", "none", "important");
  signal.addEventListener("abort", () => frame.remove());

  return new Promise<Window | undefined>((resolve) => {
    const waiting = new AbortController();
    const settle = (window?: Window) => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      if (!window) frame.remove();
      resolve(window);
    };
    const onMessage = ({ source }: MessageEvent) => {
      if (source && source === frame.contentWindow) settle(source);
    };
    addEventListener("message", onMessage, waiting);
    signal.addEventListener("abort", () => settle(), waiting);
    frame.addEventListener("load", () => setTimeout(() => settle(), patience.loaded));
    setTimeout(() => settle(), patience.total);
    document.body.append(frame);
  });
}
