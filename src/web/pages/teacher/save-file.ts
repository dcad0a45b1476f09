import { download, today } from '../../platform/download.ts';

/** Saves a file that is named for what it holds, and for the day. */
export function saveFile(title: string, extension: string, file: Blob): void {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'class';
  download(`${stem}-${today()}.${extension}`, file);
}
