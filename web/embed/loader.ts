/**
 * memory-lab.js, a classic script, since any page may load one from anywhere. Modules need CORS
 * headers when the page has another origin or none, so without them it takes the all-in-one script.
 */
declare const MODULE_FILE: string;
declare const ALL_IN_ONE_FILE: string;

/** Empty if the page loaded this as a module, and then `import` knows the address itself. */
const here = import.meta.url;

function giveUp(): void {
  for (const lab of document.querySelectorAll("memory-lab")) {
    lab.setAttribute("role", "alert");
    lab.textContent = "Memory Lab's scripts did not load. Check your connection, then reload.";
  }
}

function loadAllInOne(): void {
  if (!here) return giveUp();
  const script = document.createElement("script");
  script.src = new URL(ALL_IN_ONE_FILE, here).href;
  script.charset = "utf-8";
  script.addEventListener("error", giveUp);
  document.head.append(script);
}

if (here.startsWith("file:")) loadAllInOne();
else
  import(/* @vite-ignore */ here ? new URL(MODULE_FILE, here).href : MODULE_FILE).catch(
    loadAllInOne,
  );

export {};
