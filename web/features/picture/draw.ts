export interface Card {
  label: string;
  text: string;
  kind: "turn" | "memory" | "message" | "reply";
}

export interface Picture {
  title: string;
  cards: Card[];
  footer: string;
}

const width = 1200;
const margin = 64;
const lineHeight = 44;
const linesPerCard = 6;
const sans = "Inter, system-ui, sans-serif";
const textFont = `32px ${sans}`;
/** The picture always uses the light theme's colours, because it is shared outside the page. */
const colours = {
  turn: ["#0c6b66", "#e2f3f0"],
  memory: ["#7a3f9d", "#f4ebfa"],
  message: ["#1d5c8c", "#e4eff9"],
  reply: ["#1c6b3f", "#fffefb"],
} as const;

function wrap(pen: CanvasRenderingContext2D, text: string, room: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    if (line !== "" && pen.measureText(line + segment).width > room) {
      if (lines.length === linesPerCard - 1) return [...lines, `${line}…`];
      lines.push(line);
      line = "";
    }
    line = (line + segment).trimStart();
  }
  return line === "" ? lines : [...lines, line];
}

export function drawPicture({ title, cards, footer }: Picture): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw pictures. Use the text instead.");
  const room = width - 2 * margin - 64;
  pen.font = textFont;
  const laidOut = cards.map((card) => {
    const lines = wrap(pen, card.text, room);
    return { ...card, lines, height: 64 + lines.length * lineHeight };
  });
  canvas.width = width;
  canvas.height = 240 + laidOut.reduce((sum, card) => sum + card.height + 16, 0);

  const write = (text: string, x: number, y: number, font: string, colour: string) => {
    Object.assign(pen, { font, fillStyle: colour });
    pen.fillText(text, x, y, width - x - margin);
  };
  const fill = (colour: string, ...box: [number, number, number, number]) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  fill("#f6f4ef", 0, 0, width, canvas.height);
  write(title, margin, 104, `600 46px Charter, "Noto Serif", Georgia, serif`, "#1f2429");
  let top = 148;
  for (const { kind, label, lines, height } of laidOut) {
    const [strong, wash] = colours[kind];
    fill(wash, margin, top, width - 2 * margin, height);
    fill(strong, margin, top, 8, height);
    write(label, margin + 32, top + 40, `600 22px ${sans}`, strong);
    lines.forEach((line, row) =>
      write(line, margin + 32, top + 82 + row * lineHeight, textFont, "#1f2429"),
    );
    top += height + 16;
  }
  write(footer, margin, top + 44, `22px ${sans}`, "#59616a");
  return canvas;
}
