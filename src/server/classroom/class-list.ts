import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { fullName } from '../../classroom/class-list/names.ts';
import { readClassList } from '../../classroom/class-list/read.ts';
import { MAX_CLASS_LIST_BYTES } from '../../classroom/limits.ts';
import { loadWords, pickLocale } from '../../text/index.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** Stops one byte past the limit, so that a huge or endless file is refused at once. */
async function readStart(file: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(file, { end: MAX_CLASS_LIST_BYTES }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file}: ${FILE_FAULTS[code] ?? message}.`);
  }
}

/** `recess class-list`. */
export async function printClassList(file: string): Promise<void> {
  const { pupils, problem, guess, detail = '' } = readClassList(await readStart(file));
  if (problem || guess) {
    const { LC_ALL, LC_MESSAGES, LANG } = process.env;
    const { list } = await loadWords(pickLocale([LC_ALL || LC_MESSAGES || LANG || '']), 'teacher');
    if (problem) throw new Error(`${file}: ${list.problems[problem](detail)}`);
    if (guess) console.error(list.guesses[guess](detail));
  }
  console.log(pupils.map((pupil) => `${fullName(pupil)}\t${pupil.id}`).join('\n'));
}
