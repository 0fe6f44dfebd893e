import { withFirefox } from "../../support/firefox.js";
import { expect, test } from "../../support/lab-test.js";
import { serveSite } from "../../support/site.js";

/** Works on a page of Playwright or of Puppeteer, which alone drives the system's Firefox. */
async function cellRunner(page, url) {
  await page.goto(`${url}?steps=forget`);
  await page.waitForFunction(() => performance.getEntriesByName("memory-lab:ready").length > 0);
  return (code) =>
    page.evaluate(async (code) => {
      const app = document.querySelector("memory-lab").shadowRoot.querySelector("memory-lab-app");
      await app.lab.cell.run(code);
      return app.lab.cell.result;
    }, code);
}

const checks = {
  async "a cell runs on the real core and tells what it left"(run) {
    const result = await run(`
      const agent = new MemoryAgent({ tokenBudget: 50 });
      agent.longTerm.remember("My cat is Luna.");
      const { trace } = await agent.chat("What is my cat?");
      print(trace.recall.hits.length, agent.longTerm.recall("dog"), { a: ["b"] });
      setTimeout(() => console.log("later"), 30);
      return [1, 2];`);
    expect(result.output).toEqual(['1 [] { a: [ "b" ] }', "later"]);
    expect(result.recalls).toEqual([{ query: "dog", found: 0 }]);
    expect(result.value).toEqual([1, 2]);
    expect(result.checkpoint).toContain("What is my cat?");

    const next = await run(`
      new ShortTermMemory({ tokenBudget: 9 });
      new ShortTermMemory({ tokenBudget: 6 }).add("user", "only this");`);
    expect(next.checkpoint).toMatch(/"tokenBudget": 6\b/);
    expect(next.checkpoint).toContain("only this");
    expect(next.checkpoint).toContain("My cat is Luna.");
    expect(next.checkpoint).not.toContain("What is my cat?");
  },

  async "an error names its line"(run) {
    for (const [code, line, message] of [
      ["print(1);\nconst = 2;\nprint(3);", 2, /SyntaxError: Unexpected token '='/],
      ["const a = 1;\nconst a = 2;\nprint(a);", 2, /already/],
      ["print(1);\n}\nprint(2);", 2, /SyntaxError: Unexpected token '}'/],
      ["print(1 second);", 1, /Unexpected token 'second'/],
      ["nothing();", 1, /nothing is not defined/],
      ["function f() {\n  null.x;\n}\nf();", 2, /TypeError/],
      ["await 1;\n\nnew ShortTermMemory({ tokenBudget: -1 });", 3, /tokenBudget/],
      ["\nawait agent.chat(7);\nprint(1);", 2, /message/],
      ["setTimeout(() => {\n  missing;\n});", 2, /missing/],
      ["if (true) {\n  print(1);", 2, /bracket/],
      ["\nconst f = () => f() + 1;\nf();", 2, /stack|recursion/],
    ]) {
      const { error, checkpoint } = await run(code);
      expect.soft(error, code).toMatchObject({ line, message: expect.stringMatching(message) });
      expect(checkpoint).toBeUndefined();
    }
  },

  async "an endless loop and a flood of output are stopped"(run) {
    const looped = await run('print("before");\nwhile (true) {}');
    expect(looped).toMatchObject({ output: ["before"], error: { stop: "time" } });
    const flooded = await run('\nwhile (true) console.log("again");');
    expect(flooded.error).toMatchObject({ stop: "output", line: 2 });
    expect(flooded.output).toHaveLength(1000);
    expect((await run('print("x".repeat(1e7))')).output[0]).toHaveLength(100_000);
    expect((await run("print(1 + 1)")).output).toEqual(["2"]);
  },

  async "a cell reaches neither the page, nor its storage, nor its server"(run, { url, seen }) {
    const { output, error } = await run(`
      const address = "${url}from-cell.js";
      const opens = (source) => new Promise((yes, no) => { source.onopen = yes; source.onerror = no; });
      const ways = {
        page: () => document.title,
        parent: () => parent.location,
        localStorage: () => localStorage.length,
        indexedDB: () => new Promise((yes, no) => Object.assign(indexedDB.open("a"), { onsuccess: yes, onerror: no })),
        caches: () => caches.keys(),
        fetch: () => fetch(address, { mode: "no-cors" }),
        xhr: () => { const request = new XMLHttpRequest(); request.open("GET", address, false); request.send(); },
        import: () => import(address),
        importScripts: () => importScripts(address),
        socket: () => opens(new WebSocket(address.replace("http", "ws"))),
        events: () => opens(new EventSource(address)),
        worker: () => new Worker(URL.createObjectURL(new Blob([""]))),
        control: () => 1,
      };
      for (const [name, way] of Object.entries(ways)) {
        try { await way(); print(name); } catch {}
      }`);
    expect(error).toBeUndefined();
    expect(output).toEqual(["control"]);
    expect(seen.filter((path) => path.includes("from-cell"))).toEqual([]);
  },
};

async function withSite(use, withoutFrameFile = false) {
  const seen = [];
  const site = await serveSite({
    intercept(request, response) {
      seen.push(request.url);
      return (
        withoutFrameFile && request.url.includes("cell-frame") && response.writeHead(404).end()
      );
    },
  });
  await use({ url: site.url, seen }).finally(site.close);
}

for (const [name, check] of Object.entries(checks)) {
  test(name, ({ page }) => withSite(async (site) => check(await cellRunner(page, site.url), site)));
}

test("the frame that needs no file is as tight", ({ page }) =>
  withSite(async (site) => {
    const check = Object.values(checks).at(-1);
    await check(await cellRunner(page, site.url), site);
  }, true));

test("cells behave the same in Firefox", () =>
  withFirefox((page) =>
    withSite(async (site) => {
      for (const [name, check] of Object.entries(checks)) {
        await test.step(name, async () => check(await cellRunner(page, site.url), site));
      }
    }),
  ));
