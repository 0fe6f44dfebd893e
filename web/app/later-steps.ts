/** What every step needs but the first lab's step 1. It loads before such a step opens. */
import { unsafeCSS } from "lit";
// Later steps, Undo and a second tab need these, and they should work after the connection is lost.
import "../../lib/lesson/carried-facts.js";
import "../controller/merging.js";
import { checklistOf } from "../panels/guide/checklist.js";
import { predictionOf } from "../panels/guide/question.js";
import { taskBlockOf } from "../panels/guide/task-blocks.js";
import styles from "../panels/guide/task-parts.css?inline";
import { taskParts } from "../panels/guide/task-parts.js";
import "./widgets.js";

taskParts.loaded = { styles: unsafeCSS(styles), predictionOf, blockOf: taskBlockOf, checklistOf };
