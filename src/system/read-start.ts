import { createReadStream } from 'node:fs';

/** Reads a file, but stops one byte past the limit, so that a huge or endless one can be refused at once. */
export async function readStart(file: string, limit: number): Promise<Buffer> {
  return Buffer.concat(await createReadStream(file, { end: limit }).toArray());
}
