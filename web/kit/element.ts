import {
  type CSSResult,
  type CSSResultGroup,
  LitElement,
  type PropertyValues,
  unsafeCSS,
} from "lit";
import { property } from "lit/decorators.js";
import controls from "./styles/controls.css?inline";
import { keepFocusIn } from "./keep-focus.js";
import type { LabContext } from "./lab-context.js";

const sharedStyles = unsafeCSS(controls);

/** The styles of a part of the page: the shared ones, and its own. */
export const styled = (...own: string[]): CSSResultGroup => [sharedStyles, ...own.map(unsafeCSS)];

/** Adds styles that were loaded after the element was defined. They follow its own. */
export function addStyles({ shadowRoot }: LitElement, { styleSheet }: CSSResult): void {
  const sheets = shadowRoot!.adoptedStyleSheets;
  if (!sheets.includes(styleSheet!)) sheets.push(styleSheet!);
}

/** Like Lit's `customElement`, but safe when a host page loads our script twice. */
export function element(name: string) {
  return (constructor: CustomElementConstructor): void => {
    if (!customElements.get(name)) customElements.define(name, constructor);
  };
}

/** A part of the page. It is given a lab, and draws again whenever that lab changes. */
export class BaseElement<Lab extends LabContext = LabContext> extends LitElement {
  static override styles = styled();

  @property({ attribute: false }) lab!: Lab;

  /** Whether this element lets the chat draw a new reply first. */
  protected readonly waitsForReply: boolean = true;

  readonly #redraw = () => this.requestUpdate();

  protected override scheduleUpdate(): void | Promise<unknown> {
    const wait = this.waitsForReply && this.lab.conversation.drawingReply;
    return wait ? wait.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override update(changed: PropertyValues): void {
    keepFocusIn(this.shadowRoot);
    super.update(changed);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.lab.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lab.removeEventListener("change", this.#redraw);
  }
}
