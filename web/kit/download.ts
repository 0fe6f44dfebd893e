/**
 * Asks the browser to save a file. A sandbox can refuse silently, so callers must not claim
 * success.
 */
export function downloadFile(name: string, content: BlobPart, type = "application/json"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
