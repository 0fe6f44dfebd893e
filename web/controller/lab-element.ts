import { BaseElement } from "../kit/element.js";
import type { LabController } from "./controller.js";

/** A part of the page that works with the whole running lab. */
export class LabElement extends BaseElement<LabController> {}
