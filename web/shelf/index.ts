export { branchBeforeImported } from "./branches.js";
export { openClearing, openExport } from "./clear-dialog.js";
export { openImportForm, previewFiles, previewText } from "./import-form.js";
export { openShelf } from "./shelf-dialog.js";
export { openStoredWork } from "./stored-work-dialog.js";
