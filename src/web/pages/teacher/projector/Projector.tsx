import '../../game/practice.css';
import './projector.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { unsavedRun } from '../../../../play/practice.ts';
import type { SetOptions } from '../../../../play/puzzles/options.ts';
import { puzzlesOf, skillIn } from '../../../../play/puzzles/set.ts';
import type { TrailWords } from '../../../../text/trail-words.ts';
import { shellWords } from '../../../platform/language.ts';
import { readRoute } from '../../../platform/route.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { focusBest } from '../../../ui/focus.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { usePage } from '../../../ui/page.ts';
import { type SkillScreen, screenOf } from '../../../ui/puzzles/parts.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';
import { Playing } from '../../game/Playing.tsx';
import { StoryCard } from '../../game/StoryCard.tsx';
import { useWords } from '../context.ts';
import { type Addressed, loadAddressed, noteInAddress } from './address.ts';
import { BadAddress } from './BadAddress.tsx';

function Show({ screens, words, seed, options }: Addressed): JSX.Element {
  const own = useWords().projector;
  const { trail } = screens;
  const puzzles = useMemo(() => (trail ? puzzlesOf(trail.game, seed, options as unknown as SetOptions) : []), []);
  const within = (place: number): number => Math.max(1, Math.min(Math.trunc(place) || 1, puzzles.length));
  const [start, setStart] = useState(() => ({ place: within(Number(readRoute().query.get('puzzle'))) }));
  const [step, setStep] = useState<'story' | 'play' | 'ending'>(trail ? 'play' : 'story');
  const [choosing, setChoosing] = useState(false);
  const [, setRun] = useState<unknown>();

  const controller = useMemo(() => {
    const fresh = unsavedRun(screens.game, { seed, options });
    for (const puzzle of puzzles.slice(0, start.place - 1))
      fresh.play({ type: 'answer', answer: trail && skillIn(trail.game.trail, puzzle.skill).solve(puzzle) });
    return fresh;
  }, [start]);
  useLayoutEffect(() => controller.subscribe(() => setRun(controller.run)), [controller]);
  useLayoutEffect(focusBest, [step, controller]);
  usePage({ title: words.name, hasHeading: step === 'story', hidesPlayer: true, help: words.help });

  function startAt(place: number): void {
    setStart({ place: within(place) });
    setStep('play');
    setChoosing(false);
    if (trail) noteInAddress('puzzle', String(within(place)));
  }

  const { run } = controller;
  const result = run?.session.result;
  const ending = step === 'ending' && result && words.ending(result);
  return (
    <div class="practice projector" data-skipped={start.place > 1 || undefined}>
      <div class="practice-bar">
        <p>{own.notSaved}</p>
        {puzzles.length > 1 && (
          <button type="button" class="button" onClick={() => setChoosing(true)}>
            {own.goTo}
          </button>
        )}
        <button type="button" class="button" onClick={() => startAt(1)}>
          {own.again}
        </button>
        {history.length > 1 && (
          <button type="button" class="button" onClick={() => history.back()}>
            {shellWords().back}
          </button>
        )}
      </div>
      <div class="play" data-step={step}>
        {step === 'story' && (
          <div class="cover">
            <screens.Opening words={words} />
            <StoryCard screens={screens} words={words} settled onPlay={() => setStep('play')} />
          </div>
        )}
        {step === 'play' && run && (
          <Playing
            key={run.session}
            screens={screens}
            words={words}
            controller={controller}
            run={run}
            onEnd={() => run.session.result && setStep('ending')}
          />
        )}
        {ending && (
          <div class="cover">
            <screens.Opening words={words} />
            <section class="card cover-card" data-read>
              <h2>{ending.title}</h2>
              <p>{start.place > 1 ? own.over : ending.lines.join(' ')}</p>
              <div class="actions">
                <button type="button" class="button primary" onClick={() => startAt(1)}>
                  <Icon name="play" />
                  {shellWords().ending.playAgain}
                </button>
              </div>
            </section>
          </div>
        )}
      </div>
      {choosing && (
        <Dialog wide title={own.goTo} onClose={() => setChoosing(false)}>
          <div class="projector-puzzles">
            {puzzles.map((puzzle, index) => {
              const { Figure } = screenOf(puzzle.skill) as SkillScreen;
              return (
                <button key={index} type="button" class="button" onClick={() => startAt(index + 1)}>
                  <span aria-hidden="true">
                    <Figure puzzle={puzzle} words={words as TrailWords} />
                  </span>
                  {`${index + 1}. ${(words as TrailWords).skills[puzzle.skill]?.prompt(puzzle)}`}
                </button>
              );
            })}
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** Plays a set or a game as a pupil would, for nobody: it asks for no initials, and stores nothing. */
export function Projector({ game }: { game: string | undefined }): JSX.Element | null {
  const asked = useLoaded(() => loadAddressed(game), []);
  if (!asked) return null;
  return 'problem' in asked ? <BadAddress detail={asked.problem} /> : <Show {...asked} />;
}
