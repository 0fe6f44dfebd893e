/**
 * The offline steps for browsers that Playwright cannot drive. A driver needs two things:
 * `run(body)` gives the value of a script, and `click(body)` clicks the element that one returns.
 */
const inPage = `
  const all = (root = document) =>
    [...root.querySelectorAll("*")].flatMap((e) => (e.shadowRoot ? [e, ...all(e.shadowRoot)] : [e]));
  const tidy = (text) => text.replace(/\\s+/g, " ").trim();
  const named = (selector, name) =>
    all().find((e) => e.matches(selector) && tidy(e.getAttribute("aria-label") ?? e.textContent).startsWith(name));
`;
const isReady = 'performance.getEntriesByName("memory-lab:ready").length';
const patienceMs = 60_000;
const question = "What is my name and what do I enjoy?";
const answer = "Sure: your name is Sam, and you enjoy hiking.";

export function studentWith(driver) {
  const text = JSON.stringify;
  const until = async (what, condition) => {
    for (const end = Date.now() + patienceMs; Date.now() < end;) {
      if (await driver.run(`${inPage} return Boolean(${condition});`)) return;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`Never saw ${what}.`);
  };
  const click = async (selector, name) => {
    const found = `named(${text(selector)}, ${text(name)})`;
    // A driver holds on to an element, and those of the early page go when the lab is ready.
    await until(`"${name}"`, `${isReady} && ${found} && !${found}.disabled`);
    await driver.click(`${inPage} ${found}.scrollIntoView({ block: "center" }); return ${found};`);
  };
  return {
    press: (name) => click("button", name),
    async type(label, value) {
      await click("input, textarea, [role=textbox]", label);
      await driver.run('document.execCommand("selectAll");');
      // The editor hears of a new selection a moment later, as it would between two keys.
      await new Promise((resolve) => setTimeout(resolve, 500));
      await driver.run(`document.execCommand("insertText", false, ${text(value)});`);
    },
    see: (line) =>
      until(
        `"${line}"`,
        `all().some((e) => e.matches("p, samp, pre, summary") && tidy(e.textContent).includes(${text(line)}))`,
      ),
    passed: (step) =>
      until(
        `step ${step} passed`,
        `named("button", "Step ${step}:")?.getAttribute("aria-label").endsWith("passed")`,
      ),
  };
}

const steps = {
  async 1({ see }) {
    await see("deps ok");
  },
  async 2({ press, see, type }) {
    await type("Message", "My name is Sam.");
    await press("Send");
    await see("turn 1: Sure: your name is Sam.");
    await press("What is my name?");
    await see("short-term now holds 4 turns; 17 tokens in the window (budget 120)");
  },
  async 3({ see, type }) {
    await type("Token budget as a number", "8");
    await see("window keeps only the most recent turns: ['Sure: your name is']");
  },
  async 4({ press, see, type }) {
    await press("Run");
    await see("2 turns fell out of the window");
    await type(
      "JavaScript code",
      'const m = new ShortTermMemory({ tokenBudget: 7 }); for (const i of "0123") m.add("user", `turn ${i} here`);',
    );
    await press("Run");
  },
  async 5({ press, see }) {
    for (const name of ["Store this fact", "New session", question]) await press(name);
    await see(`session 2 (fresh conversation) asks: ${answer}`);
  },
  async 6({ press, see, type }) {
    await press("Run");
    await see("shared words: name");
    await type("JavaScript code", 'agent.longTerm.recall("what do you know about me");');
    await press("Run");
  },
  async 7({ press, see }) {
    for (const name of ["Save a checkpoint", "Throw the agent", "Load it", question])
      await press(name);
    await see(`resumed agent still recalls: ${answer}`);
  },
  async 9({ press, see }) {
    await press("Make my picture");
    await see(answer);
  },
};

/** Throws at the first thing that a student would not see. */
export async function doOfflineSteps(driver) {
  const student = studentWith(driver);
  for (const [number, step] of Object.entries(steps)) {
    await student.press(`Step ${number}:`);
    await step(student);
    await student.passed(number);
  }
  await driver.reload();
  for (const number of Object.keys(steps)) await student.passed(number);
}
