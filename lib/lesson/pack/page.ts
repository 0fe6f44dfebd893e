import { escapeMarkup } from "../markup.js";
import type { Lab } from "../types.js";
import { packedLabKey } from "./packed-lab.js";

/** The attributes of `<memory-lab>`, each after a space. */
export function attributesOf(options: Record<string, string>): string {
  return Object.entries(options)
    .map(([name, value]) => (value ? ` ${name}="${escapeMarkup(value)}"` : ` ${name}`))
    .join("");
}

export interface PageParts {
  lab: Pick<Lab, "title" | "language">;
  options: Record<string, string>;
  /** Tags for the head and for the end of the body. */
  head: string;
  script: string;
}

export function pageHtml({ lab, options, head, script }: PageParts): string {
  return `<!doctype html>
<html lang="${escapeMarkup(lab.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(lab.title)} · Memory Lab</title>
${head}
</head>
<body>
<memory-lab page${attributesOf(options)}></memory-lab>
<noscript>Memory Lab needs JavaScript. Switch it on, then reload this page.</noscript>
${script}
</body>
</html>
`;
}

/** Code in a script element. `\x73` is "s", so no string in it can open or close such an element. */
export function inlineScript(code: string): string {
  const escaped = code.replace(
    /<(\/?)(s)(?=cript)/gi,
    (_, slash: string, s: string) => `<${slash}\\x${s.charCodeAt(0).toString(16)}`,
  );
  return `<script>${escaped}</script>`;
}

/** A statement in ASCII, so that it reads the same whatever character set a host declares. */
export function labStatement(lab: Lab): string {
  const json = JSON.stringify(JSON.stringify(lab)).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `\n;globalThis.${packedLabKey}=JSON.parse(${json});\n`;
}
