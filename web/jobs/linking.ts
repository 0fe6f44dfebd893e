import { parseJson } from "../../lib/transfer/base/json-text.js";
import { makeLink, readLink } from "../../lib/transfer/link.js";
import type { PackedWork } from "../../lib/lesson/record.js";
import { job } from "./job.js";

export const makeWorkLinkJob = job("make a link", (_, page: string, work: PackedWork) =>
  makeLink(page, { kind: "work", text: JSON.stringify(work) }),
);

export const readWorkLinkJob = job("read a link", (_, link: string) =>
  parseJson(readLink(link)?.text ?? ""),
);
