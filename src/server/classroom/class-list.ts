import { fullName } from '../../class-list/names.ts';
import { readClassList } from '../../class-list/read.ts';
import { MAX_CLASS_LIST_BYTES } from '../../classroom/limits.ts';
import { localeFor } from '../../system/locale.ts';
import { readStart } from '../../system/read-start.ts';
import { teacherText } from '../../text/catalogues.ts';
import { loadWords } from '../../text/index.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

/** `recess class-list`. */
export async function printClassList(file: string): Promise<void> {
  const bytes = await readStart(file, MAX_CLASS_LIST_BYTES).catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new Error(`Cannot read ${file}: ${FILE_FAULTS[code] ?? message}.`);
  });
  const { pupils, problem, guess, detail = '' } = readClassList(bytes);
  if (problem || guess) {
    const { list } = await loadWords(localeFor(), teacherText);
    if (problem) throw new Error(`${file}: ${list.problems[problem](detail)}`);
    if (guess) console.error(list.guesses[guess](detail));
  }
  console.log(pupils.map((pupil) => `${fullName(pupil)}\t${pupil.id}`).join('\n'));
}
