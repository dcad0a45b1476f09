import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayRun } from '../index.ts';
import { ana, recordOf } from '../play/testing/records.ts';
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from './backup.ts';

const saves = { players: [ana], runs: [recordOf('a', [5, 3]), recordOf('b', [1], { status: 'lost' })] };
const text = writeBackup(saves);
const read = (content: string) => readBackup(Buffer.from(content));

test('a file in the first format opens', () => {
  const file = readFileSync(new URL('fixtures/backup-format-1.json', import.meta.url));
  const backup = readBackup(file);
  expect(backup).toMatchObject({
    damaged: 0,
    saves: {
      players: [
        { initials: 'AÑ', animal: 'koala' },
        { initials: '美', animal: 'frog' },
      ],
      runs: [
        { status: 'playing', hints: 1, run: { seed: 'tuesday', moves: [{ type: 'hint' }, { value: 50 }] } },
        { status: 'won', score: 700 },
        { status: 'lost', score: 0 },
        { status: 'stopped', score: 200 },
      ],
    },
  });
  const replayed = backup.saves.runs.map(({ run }) => replayRun(run));
  expect(replayed.map(({ result }) => result?.outcome)).toEqual([undefined, 'won', 'lost', undefined]);
  expect(replayed.map((run) => run.view.score)).toEqual([0, 700, 0, 200]);
});

test.each([
  ['as written', Buffer.from(text)],
  ['with a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['indented', Buffer.from(JSON.stringify(JSON.parse(text), null, 2))],
  ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['as big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['padded to the limit', Buffer.alloc(MAX_BACKUP_BYTES, ' ').fill(text, 0, Buffer.byteLength(text))],
])('a backup is read back %s', (_, bytes) => {
  expect(readBackup(bytes)).toEqual({ saves, damaged: 0 });
});

test.each([
  ['', 'empty'],
  [' \n', 'empty'],
  ['name,id\nAna,1', 'not-a-backup'],
  ['null', 'not-a-backup'],
  ['{"app":"other","format":1,"players":[],"runs":[]}', 'not-a-backup'],
  [JSON.stringify(saves.runs[0]?.run), 'not-a-backup'],
  ['{"app":"recess-arcade","format":1}', 'cut-off'],
  ['{"app":"recess-arcade","format":2}', 'newer'],
])('%j is refused as %s', (content, problem) => {
  expect(read(content)).toEqual({ problem });
});

test('a file cut at any byte is refused as cut off', () => {
  const bytes = Buffer.from(text.trimEnd());
  for (let end = 1; end < bytes.length; end++) {
    expect(readBackup(bytes.subarray(0, end))).toEqual({ problem: 'cut-off' });
  }
});

test('one byte over the limit is refused', () => {
  expect(readBackup(new Uint8Array(MAX_BACKUP_BYTES + 1))).toEqual({ problem: 'too-big' });
});

test('a damaged entry is counted, and the rest are kept', () => {
  const file = {
    ...JSON.parse(text),
    players: [null, ana],
    runs: [{ ...recordOf('c', []), score: -1 }, ...saves.runs],
  };
  expect(read(JSON.stringify(file))).toEqual({ saves, damaged: 2 });
});

test('any bytes get a named problem', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => 'problem' in readBackup(bytes)),
    { seed: 1 },
  );
});
