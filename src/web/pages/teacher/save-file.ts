import { download, today } from '../../platform/download.ts';

/** Saves text as a file named for the class and the day. */
export function saveFile(className: string, extension: 'csv' | 'json', text: string): void {
  const stem = className.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'class';
  download(
    `${stem}-${today()}.${extension}`,
    new Blob([text], { type: extension === 'csv' ? 'text/csv' : 'application/json' }),
  );
}
