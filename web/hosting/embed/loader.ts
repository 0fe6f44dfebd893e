/**
 * memory-lab.js, a classic script, since any page may load one from anywhere. Modules need CORS
 * headers when the page has another origin or none, so without them it takes the all-in-one script.
 */
import { checkBrowser, showFallback } from "./old-browser.js";

declare const MODULE_FILE: string;
declare const ALL_IN_ONE_FILE: string;

/** Empty if the page loaded this as a module, and then `import` knows the address itself. */
const here = import.meta.url;

function giveUp(): void {
  showFallback("Memory Lab's scripts did not load. Check your connection, then reload.");
}

function loadAllInOne(): void {
  if (!here) return giveUp();
  const script = document.createElement("script");
  script.src = new URL(ALL_IN_ONE_FILE, here).href;
  script.charset = "utf-8";
  script.addEventListener("error", giveUp);
  document.head.append(script);
}

function load(): void {
  if (here.startsWith("file:")) return loadAllInOne();
  const address = here ? new URL(MODULE_FILE, here).href : MODULE_FILE;
  import(/* @vite-ignore */ address).catch(loadAllInOne);
}

if (checkBrowser()) load();
