import type { LoadedGame } from '../../ui/screens.ts';
import './flow.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { freshId } from '../../../engine/id.ts';
import { Session } from '../../../engine/session.ts';
import { newRecord } from '../../../play/record.ts';
import type { Player } from '../../../players/player.ts';
import { assigned, isPupil } from '../../app/classroom.tsx';
import { choosePlayer, currentPlayer } from '../../platform/storage/players.ts';
import { startRun } from '../../platform/storage/runs.ts';
import { focusBest } from '../../ui/focus.ts';
import { usePage } from '../../ui/page.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { DifficultyCard } from './DifficultyCard.tsx';
import { EndingCard } from './EndingCard.tsx';
import { InitialsCard } from './InitialsCard.tsx';
import { type ChosenOptions, type GameLink, linkFits } from './link.ts';
import { Playing } from './Playing.tsx';
import { ResumeCard } from './ResumeCard.tsx';
import { StoryCard } from './StoryCard.tsx';
import { type FlowStep, firstStep, openRunInProgress, rememberRun } from './step.ts';

interface Props extends LoadedGame {
  link: GameLink;
  first: FlowStep;
}

/** Leads every game from its story, through initials and difficulty, to play and its ending. */
export function GamePage({ screens, words, link: firstLink, first }: Props): JSX.Element {
  const { game, Opening, Ending } = screens;
  const [step, setStep] = useState(first);
  const [ownLink, setLink] = useState(firstLink);
  const assignment = assigned.value?.game === game.id ? assigned.value : undefined;
  const link = assignment ? { ...assignment, broken: false } : ownLink;
  const player = currentPlayer.value;
  const pupil = isPupil.value ? player : undefined;
  const shownFor = useRef(player?.id);
  const run = 'record' in step ? step : undefined;

  useLoaded(screens.Play.load, []);

  const reopen = (): Promise<void> => firstStep(screens, link).then(setStep);

  async function enter(chosen: Player): Promise<void> {
    shownFor.current = chosen.id;
    choosePlayer(chosen);
    const [running] = await Promise.all([openRunInProgress(screens), screens.Play.load()]);
    setStep(running ? { name: 'resume', ...running } : { name: 'difficulty' });
  }

  function start(options: ChosenOptions): void {
    if (!player) return;
    const session = new Session(game, link.seed ?? freshId(), options);
    const record = newRecord({ player: player.id, chosenSeed: link.seed !== undefined }, session, Date.now());
    startRun(record);
    setStep({ name: 'play', record, session });
  }

  function chooseAgain(options: ChosenOptions): void {
    rememberRun(game, undefined);
    setLink({ options, broken: false });
    setStep({ name: 'difficulty' });
  }

  useLayoutEffect(() => {
    if (step.name !== 'play') return;
    rememberRun(game, step.record.id);
    setLink({ options: {}, broken: false });
  }, [step]);

  useLayoutEffect(focusBest, [step]);

  // Another child took over from the top bar: show their game, not this one.
  useLayoutEffect(() => {
    if (shownFor.current !== player?.id && step.name !== 'initials') void reopen();
    shownFor.current = player?.id;
  }, [player?.id]);

  usePage({
    title: words.name,
    help: words.help,
    newGame: step.name === 'play' ? () => setStep({ ...step, name: 'resume' }) : undefined,
  });

  if (step.name === 'play') {
    return (
      <div class="play" data-step="play">
        <Playing
          key={step}
          screens={screens}
          words={words}
          run={step}
          onEnd={(record) => setStep({ ...step, record, name: 'ending' })}
          onStale={reopen}
        />
      </div>
    );
  }

  const result = run?.session.result;
  if (run && result) {
    const { options, view, steps } = run.session;
    const ending = { words, options, view, steps, result };
    return (
      <div class="cover" data-step="ending">
        <Ending {...ending} />
        <EndingCard screens={screens} ending={ending} record={run.record} onAgain={() => chooseAgain(options)} />
      </div>
    );
  }

  return (
    <div class="cover" data-step={step.name}>
      <Opening words={words} />

      {step.name === 'story' && (
        <StoryCard
          screens={screens}
          words={words}
          onPlay={() => (pupil ? enter(pupil) : setStep({ name: 'initials' }))}
        />
      )}
      {step.name === 'initials' && <InitialsCard onEnter={enter} onBack={() => setStep({ name: 'story' })} />}
      {step.name === 'difficulty' && (
        <DifficultyCard
          screens={screens}
          words={words}
          link={link}
          locked={assignment !== undefined}
          onStart={start}
          onBack={() => setStep({ name: pupil ? 'story' : 'initials' })}
        />
      )}
      {run && (
        <ResumeCard
          score={run.session.view.score}
          fromLink={!linkFits(link, run.record.run)}
          onKeep={() => firstStep(screens, { options: {}, broken: false }).then(setStep)}
          onReplace={() => setStep({ name: 'difficulty' })}
        />
      )}
    </div>
  );
}
