import type { freePlay, selfCheck } from "../../lib/lesson/extra-step-ids.js";
import type { widgets } from "../../lib/lesson/vocabulary.js";
import { addWidgets, type WidgetSource } from "../panels/guide/widgets.js";
import { firstWidgets } from "./first-widgets.js";

type WidgetName = (typeof widgets)[number] | typeof freePlay | typeof selfCheck;

// Each widget beyond the first step's loads when its step opens.
addWidgets({
  ...firstWidgets,
  challenge: () => import("../features/challenge/challenge.widget.js"),
  compare: () => import("../features/compare/compare.widget.js"),
  "compare-methods": () => import("../features/meaning/compare-methods.widget.js"),
  crash: () => import("../features/policies/crash.widget.js"),
  curation: () => import("../features/policies/curation.widget.js"),
  distraction: () => import("../features/real/distraction.widget.js"),
  "file-call": () => import("../features/files/file-call.widget.js"),
  "file-cut": () => import("../features/files/file-cut.widget.js"),
  "file-write": () => import("../features/files/file-write.widget.js"),
  "free-play": () => import("../panels/guide/free-play.widget.js"),
  invention: () => import("../features/real/invention.widget.js"),
  live: () => import("../features/live/live.widget.js"),
  memories: () => import("../features/memories/memories.widget.js"),
  "next-word": () => import("../features/real/next-word.widget.js"),
  "own-code": () => import("../features/own-code/own-code.widget.js"),
  mission: () => import("../features/missions/mission.widget.js"),
  picture: () => import("../features/picture/picture.widget.js"),
  "planted-order": () => import("../features/real/planted-order.widget.js"),
  "prompt-cache": () => import("../features/real/prompt-cache.widget.js"),
  ranking: () => import("../features/policies/ranking.widget.js"),
  reading: () => import("../features/policies/reading.widget.js"),
  resume: () => import("../work/checkpoints/resume.widget.js"),
  "score-methods": () => import("../features/meaning/score-methods.widget.js"),
  "self-check": () => import("../panels/guide/self-check.widget.js"),
  "store-file": () => import("../work/checkpoints/store-file.widget.js"),
  "take-home": () => import("../features/take-home/take-home.widget.js"),
  "three-ways": () => import("../features/files/three-ways.widget.js"),
  tokens: () => import("../features/real/tokens.widget.js"),
  user: () => import("../features/policies/user.widget.js"),
  why: () => import("../features/diagnosis/why.widget.js"),
  writing: () => import("../features/policies/writing.widget.js"),
} satisfies Record<WidgetName, WidgetSource>);
