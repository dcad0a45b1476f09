import { readClassFile } from '../../class-list/file.ts';
import { fullName } from '../../class-list/names.ts';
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
  const { pupils, problem, detail = '', doubts, skipped, table, layout } = await readClassFile(bytes);
  if (problem || doubts.length > 0 || skipped.length > 0) {
    const { list } = await loadWords(localeFor(), teacherText);
    const report = [
      ...doubts.map((doubt) => list.doubts[doubt.kind](doubt.detail)),
      ...(pupils.length + skipped.length > 0 ? [list.used(layout, table.sheet), list.skipped(skipped.length)] : []),
      ...skipped.map(({ text, reason }) => `  ${list.reasons[reason](text)}`),
    ];
    if (report.length > 0) console.error(report.join('\n'));
    if (problem) throw new Error(`${file}: ${list.problems[problem](detail)}`);
  }
  console.log(pupils.map((pupil) => `${fullName(pupil)}\t${pupil.id}`).join('\n'));
}
