import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type ClassList, readClassList, readRows } from '../../../../class-list/read.ts';
import { MAX_CLASS_LIST_BYTES } from '../../../../classroom/limits.ts';
import { useWords } from '../context.ts';
import { Button } from '../parts/buttons.tsx';
import { Panel, Problem, Waiting } from '../parts/panels.tsx';
import type { Room } from '../useClass.ts';
import { ColumnPicker } from './ColumnPicker.tsx';
import { Preview } from './Preview.tsx';

interface Source {
  file?: string;
  /** Undefined if the file could not be opened. */
  list?: ClassList;
  /** Whether the columns were in doubt at first, so that the picker stays open while she works in it. */
  unclear?: boolean;
}

const ABOUT_COLUMNS = ['no-names', 'which-names', 'name-order', 'unread-id', 'odd-id', 'odd-role'] as const;

function sourceOf(list: ClassList, file?: string): Source {
  const findings = [list.problem, ...list.doubts.map(({ kind }) => kind)];
  return { file, list, unclear: ABOUT_COLUMNS.some((kind) => findings.includes(kind)) };
}

/** A file dropped anywhere on the page is read, where the browser would leave the page to show it. */
function useDrop(onFile: (file: File | undefined) => void): void {
  useEffect(() => {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') onFile(event.dataTransfer.files[0]);
    };
    addEventListener('dragover', take);
    addEventListener('drop', take);
    return () => {
      removeEventListener('dragover', take);
      removeEventListener('drop', take);
    };
  }, []);
}

/** The columns that were used, and the rows that were left out. */
function Reading({ list: { layout, table, skipped } }: { list: ClassList }): JSX.Element {
  const words = useWords().list;
  return (
    <div class="teach-reading note">
      <p>{words.used(layout, table.sheet)}</p>
      <p>{words.skipped(skipped.length)}</p>
      {skipped.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <ul tabIndex={0}>
          {skipped.map((row) => (
            <li key={row}>{words.reasons[row.reason](row.text)}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function AddPupils({ room, onCancel }: { room: Room; onCancel?: () => void }): JSX.Element {
  const { list: words, cancel } = useWords();
  const [pasted, setPasted] = useState('');
  const [source, setSource] = useState<Source>();

  function paste(text: string): void {
    setPasted(text);
    setSource(text.trim() ? sourceOf(readClassList(text)) : undefined);
  }

  async function openFile(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      // One byte past the limit is enough to refuse it, however large it is.
      const bytes = new Uint8Array(await file.slice(0, MAX_CLASS_LIST_BYTES + 1).arrayBuffer());
      const { readClassFile } = await import('../../../../class-list/file.ts');
      setSource(sourceOf(await readClassFile(bytes), file.name));
    } catch {
      setSource({ file: file.name });
    }
  }
  useDrop(openFile);

  const list = source?.list;
  const problem = source && (list ? list.problem : 'unreadable');
  return (
    <div class="teach-columns teach-add">
      <Panel emblem="plus" title={words.title}>
        <div class="teach-field">
          <label for="pasted-names">{words.paste}</label>
          <textarea
            id="pasted-names"
            rows={7}
            value={pasted}
            placeholder={words.example}
            spellcheck={false}
            onInput={(event) => paste(event.currentTarget.value)}
          />
        </div>
        <div class="teach-drop teach-stack teach-tight">
          <label class="button">
            {words.file}
            <input
              type="file"
              onChange={({ currentTarget: input }) =>
                openFile(input.files?.[0]).then(() => {
                  // So that the same file can be chosen again once it is mended.
                  input.value = '';
                })
              }
            />
          </label>
          <p class="note">{words.fileAbout}</p>
        </div>
        <p class="note">{words.privacy}</p>
        {onCancel && (
          <div class="teach-row">
            <Button onPress={onCancel}>{cancel}</Button>
          </div>
        )}
      </Panel>
      <Panel emblem="magnifier" title={source?.file ? words.from(source.file) : words.preview}>
        {!source && (
          <Waiting>
            <p>{words.nothing}</p>
          </Waiting>
        )}
        <Problem>{problem && words.problems[problem](list?.detail ?? '')}</Problem>
        {list?.doubts.map(({ kind, detail }) => (
          <p key={kind} class="teach-tip">
            {words.doubts[kind](detail)}
          </p>
        ))}
        {list && list.pupils.length + list.skipped.length > 0 && <Reading list={list} />}
        {list && list.table.rows.length > 0 && (
          <ColumnPicker
            list={list}
            open={source.unclear}
            onChange={(layout) => setSource({ ...source, list: readRows(list.table, layout) })}
          />
        )}
        {list && !problem && <Preview room={room} list={list} />}
      </Panel>
    </div>
  );
}
