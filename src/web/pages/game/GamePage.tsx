import { goTo } from '../../platform/route.ts';
import './flow.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../../engine/session.ts';
import type { Controller } from '../../../play/controller.ts';
import { clashes, isSettled } from '../../../play/flow.ts';
import type { RunRecord } from '../../../play/record.ts';
import { fits } from '../../../play/slots.ts';
import { readSetting, writeSetting } from '../../platform/storage/settings.ts';
import { currentCard } from '../../sync/cards.ts';
import { focusBest } from '../../ui/focus.ts';
import { later } from '../../ui/later.tsx';
import { usePage } from '../../ui/page.ts';
import type { LoadedGame } from '../../ui/screens.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { DifficultyCard } from './DifficultyCard.tsx';
import { InitialsCard } from './InitialsCard.tsx';
import type { GameLink } from './link.ts';
import { Playing } from './Playing.tsx';
import { ResumeCard } from './ResumeCard.tsx';
import { StoryCard } from './StoryCard.tsx';
import { useFlow } from './useFlow.ts';

const EndingCard = later(async () => (await import('./EndingCard.tsx')).EndingCard);
const SetEnding = later(async () => (await import('../trail/SetEnding.tsx')).SetEnding);
const Practice = later(async () => (await import('./Practice.tsx')).Practice);

interface Props extends LoadedGame {
  link: GameLink;
  first: Controller | undefined;
}

/** Shows the screen that the flow is at. */
export function GamePage({ screens, words, link, first }: Props): JSX.Element | null {
  const game = { screens, words };
  const { flow, facts, controller, isOffered, act, identify } = useFlow(screens, link, first);
  const { screen } = flow;
  const [firstScreen] = useState(screen);
  const run = controller?.run;
  const back = (): void => (screens.trail ? goTo(`#/${screens.game.id}`) : act({ type: 'back' }));
  const [practice, setPractice] = useState<{ session: Session; steps: number }>();

  // The address is tidied once the game starts, and homework may take more than one sitting.
  const linked = `linked:${run?.record.player}:${screens.game.id}`;
  useLayoutEffect(() => {
    if (!isOffered && link.options.difficulty && run && fits(run.record.run, link)) writeSetting(linked, run.record.id);
  }, [run?.record.id]);
  // A class's own task has a seed too, but its server has the work already.
  const isLinked = (record: RunRecord): boolean =>
    readSetting(linked) === record.id || (record.chosenSeed && !currentCard.value);

  useLoaded(screens.Play.load, []);
  useLayoutEffect(focusBest, [screen, run?.session, practice]);
  usePage({
    title: words.name,
    hasHeading: screen === 'story' || screen === 'initials' || screen === 'difficulty',
    knowsPlayer: screen === 'difficulty' || screen === 'play',
    help: words.help,
    newGame: screen === 'play' ? () => act({ type: 'new-game' }) : undefined,
  });

  if (screen === 'play' && run) {
    return (
      <div class="play" data-step="play">
        <Playing
          key={run.session}
          {...game}
          controller={controller}
          run={run}
          onEnd={() => act({ type: 'finished' })}
        />
      </div>
    );
  }

  if (screen === 'starting') return null;
  if (screen === 'ending' && run && screens.trail)
    return <SetEnding trail={screens.trail} words={words} run={run} isLinked={!isOffered || isLinked(run.record)} />;

  if (screen === 'ending' && run?.session.result) {
    const { session } = run;
    if (practice?.session === session)
      return <Practice {...game} {...practice} onLeave={() => setPractice(undefined)} />;
    const { options, view, steps, result } = run.session;
    const tryAgain = (steps: number): void => setPractice({ session, steps });
    const ending = { words, options, view, steps, result, tryAgain };
    return (
      <div class="cover" data-step="ending">
        <screens.Ending {...ending} />
        <EndingCard
          screens={screens}
          ending={ending}
          record={run.record}
          session={run.session}
          settled={facts.task !== undefined}
          isLinked={isLinked(run.record)}
          onAgain={() => act({ type: 'again' })}
          onOnward={(options) => act({ type: 'chose', options: { ...options } })}
        />
      </div>
    );
  }

  return (
    <div class="cover" data-step={screen}>
      <screens.Opening words={words} />
      {screen === 'story' && (
        <StoryCard {...game} settled={isSettled(flow, facts)} onPlay={() => act({ type: 'go-on' })} />
      )}
      {screen === 'initials' && <InitialsCard blank={flow.mustAskWho} onEnter={identify} onBack={back} />}
      {screen === 'difficulty' && (
        <DifficultyCard
          {...game}
          asked={flow.asked}
          brokenLink={link.broken && flow.asked === link}
          skippedStory={firstScreen !== 'story' && flow.asked.seed === undefined}
          onStart={(options) => act({ type: 'chose', options })}
          onNotMe={back}
        />
      )}
      {screen === 'resume' && run && (
        <ResumeCard
          score={run.session.view.score}
          clash={clashes(flow, facts) ? (facts.task ? 'task' : 'link') : undefined}
          onKeep={() => act({ type: 'keep' })}
          onReplace={() => act({ type: 'replace' })}
        />
      )}
    </div>
  );
}
