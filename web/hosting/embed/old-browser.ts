/** This runs before all else, in browsers of any age, so it keeps to old built-ins. */

/** Puts a sentence in place of every lab, including those further down the page. */
export function showFallback(sentence: string): void {
  const say = () =>
    Array.from(document.querySelectorAll("memory-lab")).forEach((lab) => {
      lab.setAttribute("role", "alert");
      lab.textContent = sentence;
    });
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", say);
  else say();
}

/** Whether the browser has what the page needs. If not, the page says what it lacks. */
export function checkBrowser(): boolean {
  const needs: Record<string, boolean> = {
    "custom elements": typeof customElements === "object",
    "container queries": typeof CSS === "object" && CSS.supports("container-type", "inline-size"),
    dialogs: typeof HTMLDialogElement === "function",
    "adopted style sheets": "adoptedStyleSheets" in document,
    structuredClone: typeof structuredClone === "function",
    findLast: typeof [].findLast === "function",
  };
  const lacking = Object.keys(needs).filter((need) => !needs[need]);
  if (lacking.length === 0) return true;
  showFallback(
    `This browser is too old for Memory Lab: it lacks ${lacking.join(", ")}. ` +
      "Use a current Chrome, Edge, Firefox or Safari.",
  );
  return false;
}
