import { parseJson } from "../../lib/transfer/base/json-text.js";
import { Task } from "../../web/jobs/task.js";
import * as opening from "../../web/work/stored/open-work.js";
import { asExport } from "../../web/work/stored/work-export.js";

export const readExport = (text) => asExport(parseJson(text));

export const contentsOf = (lab, labs) => opening.contentsOf(lab, labs, new Task(lab, "", false));
