/**
 * memory-lab.js, a classic script, since any page may load one from anywhere. Modules need CORS
 * headers when the page has another origin or none, so without them it takes the all-in-one script.
 * On the site's own page it first shows the early page.
 */
import { type EarlyPage, showEarlyPage } from "../early/early-page.js";
import { checkBrowser, showFallback } from "./old-browser.js";
import { writtenOn } from "./written-options.js";

declare const MODULE_FILE: string;
declare const ALL_IN_ONE_FILE: string;

/** Empty if the page loaded this as a module, and then `import` knows the address itself. */
const here = import.meta.url;

let earlyPage: EarlyPage | undefined;

function giveUp(): void {
  const sentence = "Memory Lab's scripts did not load. Check your connection, then reload.";
  const line = earlyPage?.status.firstElementChild;
  if (!line) return showFallback(sentence);
  line.setAttribute("role", "alert");
  line.textContent = sentence;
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

function start(): void {
  const lab = document.querySelector("memory-lab[page]:not([scorm])");
  earlyPage = lab ? showEarlyPage(writtenOn(lab)) : undefined;
  if (!lab || !earlyPage) return load();
  Object.assign(lab, { earlyPage });
  // The lab's script is on its way already, and to run it now would hold up the first frame.
  if (document.hidden) load();
  else requestAnimationFrame(() => setTimeout(load));
}

if (checkBrowser()) start();
