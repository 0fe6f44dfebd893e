import { styled } from "../../kit/element.js";
import { LabElement } from "../../controller/lab-element.js";
import strings from "../../kit/strings/files.js";
import styles from "./files.css?inline";

/** A part of the page that deals with the folder. */
export class FilesElement extends LabElement {
  static override styles = styled(styles);

  protected get t() {
    return this.lab.translator(strings);
  }
}

/** A path without the /memories/ that they all begin with. */
export const shortPath = (path: string): string => path.replace(/^\/memories\//, "");
