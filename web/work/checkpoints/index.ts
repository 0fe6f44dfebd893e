export { branchBeforeImported } from "./branches.js";
export { openClearDialog } from "./clear-dialog.js";
export { openImportForm, previewFiles, previewText } from "./import-form.js";
export { openExport } from "./share-dialog.js";
export { openCheckpoints } from "./checkpoints-dialog.js";
export { openStoredWork } from "./stored-work-dialog.js";
