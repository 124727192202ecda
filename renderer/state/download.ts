/** A browser may read a download's bytes well after the click. */
const DOWNLOAD_LIFETIME_MS = 60_000;

export function offerDownload(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS);
}
