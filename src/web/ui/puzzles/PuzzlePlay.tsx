import './puzzle.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SkillWords } from '../../../text/trail-words.ts';
import { shellWords } from '../../platform/language.ts';
import { announce } from '../announce.ts';
import { focusBest } from '../focus.ts';
import { Icon } from '../Icon.tsx';
import { later } from '../later.tsx';
import { Status } from '../Status.tsx';
import { useLoaded } from '../useLoaded.ts';
import { Endings } from './Endings.tsx';
import { loadSkills, screenOf } from './parts.ts';
import { type Props, usePuzzle } from './usePuzzle.ts';

const Dialog = later(async () => (await import('../Dialog.tsx')).Dialog);

function Frame(props: Props): JSX.Element {
  const { words, trail } = props;
  const { view, screen, board, note, action, press, askHint } = usePuzzle(props);
  const { puzzle, shown, moving, locked } = board;
  const own = words.skills[puzzle.skill] as SkillWords;
  const [isAskingWhy, askWhy] = useState(false);
  const main = useRef<HTMLButtonElement>(null);
  const place = words.set.place(view.number, view.count);
  // The picture tells it first, and the words follow.
  const told = shown && !moving && !note ? { ...shown, ...own.explain(puzzle, shown) } : undefined;
  const mood = !told ? 'ready' : told.correct ? 'glad' : 'puzzled';
  const backdrop = useMemo(() => <trail.Backdrop />, []);
  const host = useMemo(() => <trail.Host mood={mood} />, [mood]);

  useEffect(() => announce(`${place}.`, own.prompt(puzzle), own.describe(puzzle)), [view.number]);
  useLayoutEffect(
    () => (locked ? main.current?.focus({ preventScroll: true }) : focusBest()),
    [action, view.number, screen],
  );

  function submit(event: Event): void {
    event.preventDefault();
    press();
  }

  return (
    <>
      <form
        class="puzzle"
        data-game={trail.game.id}
        data-skill={puzzle.skill}
        data-moving={moving || undefined}
        onSubmit={submit}
        noValidate
      >
        <Status>
          <Endings
            endings={(told && locked ? props.view : view).endings}
            count={view.count}
            now={view.number}
            label={place}
          />
        </Status>
        <div class="puzzle-backdrop">{backdrop}</div>
        <h2 class="card puzzle-prompt" data-read>
          {own.prompt(puzzle)}
        </h2>
        <div class="puzzle-board" data-still={(shown && !moving) || undefined}>
          {screen && <screen.Board key={view.number} {...board} />}
        </div>
        <div class="puzzle-side">
          <div class="puzzle-host" aria-hidden="true">
            {host}
          </div>
          {(note || told) && (
            <div class={`card puzzle-talk ${mood}`}>
              <p data-read>
                {told && !told.isSolution && <Icon name={told.correct ? 'check' : 'undo'} />} {note ?? told?.line}
              </p>
              {told && told.why.length > 0 && (
                <button type="button" class="button" onClick={() => askWhy(true)}>
                  {shellWords().why}
                </button>
              )}
            </div>
          )}
        </div>
        {screen?.Controls && (
          <div class="puzzle-controls">
            <screen.Controls key={view.number} {...board} />
          </div>
        )}
        <div class="actions puzzle-actions">
          {!locked && (
            <button type="button" class="button" data-once onClick={askHint}>
              <Icon name="hint" /> {shellWords().hint}
            </button>
          )}
          <button key={action} ref={main} type="submit" class="button primary" data-once>
            {words.set[action]}
            <Icon name={locked ? 'right' : 'check'} />
          </button>
        </div>
      </form>
      {isAskingWhy && told && (
        <Dialog title={shellWords().why} onClose={() => askWhy(false)}>
          {[told.line, ...told.why].map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** The frame that every puzzle is played in: its prompt, its board, the host's words and the buttons. */
export function PuzzlePlay(props: Props): JSX.Element | null {
  // An answer moves the view on at once, so the next puzzle's board arrives while that answer is acted out.
  const { skill } = props.view.puzzle;
  const [first] = useState(skill);
  useLoaded(() => loadSkills(props.trail, [skill]).then(() => skill), [skill]);
  return screenOf(first) ? <Frame {...props} /> : null;
}
