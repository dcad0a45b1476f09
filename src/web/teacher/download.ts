/** Saves text as a file named for the class and the day. */
export function download(className: string, extension: 'csv' | 'json', text: string): void {
  const stem = className.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'class';
  // Sweden writes dates as year-month-day, which sorts.
  const day = new Date().toLocaleDateString('sv');
  const href = URL.createObjectURL(new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${stem}-${day}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
