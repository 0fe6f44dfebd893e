import type { ReactiveController, ReactiveControllerHost } from "lit";

/** The theme that the reader's system asks for. Its host draws again when that changes. */
export class SystemTheme implements ReactiveController {
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #redraw: () => void;

  constructor(host: ReactiveControllerHost) {
    this.#redraw = () => host.requestUpdate();
    host.addController(this);
  }

  get name(): "light" | "dark" {
    return this.#dark.matches ? "dark" : "light";
  }

  hostConnected(): void {
    this.#dark.addEventListener("change", this.#redraw);
  }

  hostDisconnected(): void {
    this.#dark.removeEventListener("change", this.#redraw);
  }
}
