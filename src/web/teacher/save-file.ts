import { download } from '../storage/download.ts';

/** Saves text as a file named for the class and the day. */
export function saveFile(className: string, extension: 'csv' | 'json', text: string): void {
  const stem = className.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'class';
  // Sweden writes dates as year-month-day, which sorts.
  const day = new Date().toLocaleDateString('sv');
  download(
    `${stem}-${day}.${extension}`,
    new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'application/json' }),
  );
}
