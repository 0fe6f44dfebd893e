export { branchBeforeImported } from "./branch-imported.js";
export { openClearDialog } from "./clear-dialog.js";
export { openImportForm, previewFiles, previewText } from "./import-form.js";
export { openExport } from "./export-dialog.js";
export { openCheckpoints } from "./checkpoints-dialog.js";
export { openStoredWork } from "./stored-work-dialog.js";
