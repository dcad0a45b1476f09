/** Long enough for any browser to have started the download. */
const LINK_LIFE_MS = 60_000;

/** Today's date for a file's name. Sweden writes it as year-month-day, which sorts. */
export function today(): string {
  return new Date().toLocaleDateString('sv');
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
