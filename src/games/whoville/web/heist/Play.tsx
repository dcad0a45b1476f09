import '../play/play.css';
import './heist.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { later } from '../../../../web/ui/later.tsx';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { usePresenter } from '../../../../web/ui/usePresenter.ts';
import { CAUGHT_AT, housesOf, housesWithPresents, TURNS } from '../../rules/heist/actions.ts';
import type { HeistAction, HeistTypes } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { drifts } from '../art/Night.tsx';
import { Wheel } from '../art/Wheel.tsx';
import { News } from '../play/News.tsx';
import { Street } from '../play/Street.tsx';
import { TAP } from '../play/sounds.ts';
import { useCoach } from '../play/useCoach.tsx';
import { lessonOf, logOf, newsOf } from './lines.tsx';
import { lotsOf } from './lots.tsx';
import { Moves } from './Moves.tsx';
import { NightClock } from './NightClock.tsx';
import { beatsOf, turnOf } from './show.ts';
import { Yard } from './Yard.tsx';

const WheelDialog = later(async () => (await import('./WheelDialog.tsx')).WheelDialog);

export function Play(props: PlayProps<HeistTypes, HeistWords>): JSX.Element {
  const { words, view, steps } = props;
  const { screen } = words;
  const { scene, view: shown, play } = usePresenter(props, beatsOf);
  const [picked, setPicks] = useState<number[]>();
  const [counting, setCounting] = useState(false);
  const coach = useCoach(props, () => setPicks(undefined));
  const advised = coach.answer?.move;
  const picks = picked ?? (advised ? housesOf(advised) : []);

  const turns = steps.flatMap((step) => turnOf(step.events) ?? []);
  const turn = turns.at(-1);
  const acting = scene === 'go' || scene === 'try';
  const spins = (acting ? turns.slice(0, -1) : turns).flatMap(({ spun }) => spun ?? []);
  const chosen = acting && turn ? housesOf(turn.acted.move) : picks.slice(0, view.powerUps.includes('sack') ? 2 : 1);

  useLayoutEffect(() => {
    if (!turn?.ending) announce(...words.status(view), words.stolen(view.stolen), !turn && screen.teach.house);
  }, [turns.length]);

  function pick(house: number): void {
    if (!view.houses[house - 1]?.present) {
      coach.explain(words.refusals['empty-house']);
      return;
    }
    coach.explain();
    // The house picked before stays, as the second of a Double Sack.
    setPicks([house, ...picks.filter((each) => each !== house)]);
    playSound(TAP);
    announce(screen.picked(house), !turn && screen.teach.action);
  }

  function act(move: HeistAction): void {
    const outcome = play(move);
    if (!outcome.ok) return;
    coach.explain();
    setPicks(undefined);
    announce(...outcome.step.events.flatMap(words.event));
  }

  const houses = view.houses.length;
  const noises = view.houses.map(({ noise }) => noise);
  return (
    <div class="who-play who-heist" style={{ '--houses': houses }} data-houses={houses} data-scene={scene}>
      <NightClock words={words} view={shown} />
      <div class="who-foreground">{drifts}</div>
      <Street
        name={words.street}
        lots={lotsOf(words, shown, scene === 'try' ? turn?.acted : undefined)}
        chosen={chosen}
        dawn={1 - shown.turnsLeft / TURNS}
        alarm={Math.min(1, shown.suspicion / CAUGHT_AT) ** 3}
        pointAt={turn || picks.length ? undefined : noises.indexOf(Math.min(...noises)) + 1}
        autofocus={housesWithPresents(view.houses)[0]}
        onPress={pick}
      />

      <Yard words={words} view={shown} turn={turn} scene={scene} />

      <div class="who-panel">
        <Moves
          words={words}
          view={shown}
          chosen={chosen}
          advised={advised?.type}
          onPlay={act}
          onRefuse={coach.explain}
        />
        <News
          words={words}
          lines={coach.line ? [coach.line] : turn ? newsOf(words, turn, scene) : [lessonOf(words, picks[0])]}
          log={turn && (() => logOf(words, turns))}
          nudged={coach.nudged}
          onHint={coach.nextHint}
        />
      </div>
      <button type="button" class="who-wheel-button" aria-label={screen.wheel.open} onClick={() => setCounting(true)}>
        <Wheel slice={spins.at(-1)?.slice} spins={spins.length} spinning={scene === 'spin'} />
        {turn && <span class="who-tag">{screen.wheel.open}</span>}
      </button>
      {counting && <WheelDialog words={words} onClose={() => setCounting(false)} />}
    </div>
  );
}
