import '../play/play.css';
import './guard.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { usePresenter } from '../../../../web/ui/usePresenter.ts';
import { blockChance, housesNamed, possibleFootprints, ROUNDS } from '../../rules/guard/actions.ts';
import type { GuardAction, GuardTypes, GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { Dog } from '../art/Dog.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { drifts } from '../art/Night.tsx';
import { News, type NewsLine } from '../play/News.tsx';
import { Street } from '../play/Street.tsx';
import { JINGLE, TAP } from '../play/sounds.ts';
import { useCoach } from '../play/useCoach.tsx';
import { linesOf, logOf, promptOf } from './lines.tsx';
import { lotsOf } from './lots.tsx';
import { Moves } from './Moves.tsx';
import { Paths } from './Paths.tsx';
import { Prowler } from './Prowler.tsx';
import { beatsOf, blocksOf, lootOf } from './show.ts';
import { Tally } from './Tally.tsx';
import { stakesOf, tensionOf } from './tension.ts';

/** After a Clue, the nearest house that he may still go to: the barrier must not stay where he cannot. */
function nearestToClue(view: GuardView): number | undefined {
  const asked = view.clue?.house;
  if (!asked) return undefined;
  const open = possibleFootprints(view).flatMap((count, index) => (count ? [index + 1] : []));
  return open.sort((a, b) => Math.abs(a - asked) - Math.abs(b - asked))[0];
}

/** A Double Block's houses after a press: a third replaces the older, and one of a pair can be let go. */
function toggled(houses: readonly number[], house: number): number[] {
  const others = houses.filter((each) => each !== house);
  return others.length === 1 && houses.length === 2 ? others : [...others, house].slice(-2);
}

export function Play(props: PlayProps<GuardTypes, GuardWords>): JSX.Element {
  const { words, view, steps, result } = props;
  const { screen } = words;
  const { scene, view: shown, play } = usePresenter(props, beatsOf);
  const [own, setPlan] = useState<{ picks: number[]; doubling: boolean }>();
  const coach = useCoach(props, () => setPlan(undefined));
  const advised = coach.answer?.move;
  const named = advised ? housesNamed(advised) : [];
  // Once Double Block has been pressed, the main button blocks both picks.
  const { picks, doubling } = own ?? { picks: named, doubling: named.length > 1 };

  const played = steps.filter((step) => step.move.type !== 'hint');
  const last = played.at(-1);
  const blocks = blocksOf(played);
  const [block] = blocksOf(played.slice(-1));
  const houses = view.footprints.length;
  const walking = scene !== undefined && scene !== 'meet' && scene !== 'end';
  // The block that is on show: during its scene, and while its reward is picked.
  const onShow = scene || view.phase === 'reward' ? block : undefined;
  // The barrier stays where it was left, so there is always a house to block.
  const house = picks[0] ?? nearestToClue(view) ?? blocks.at(-1)?.houses[0] ?? Math.ceil(houses / 2);
  const planned = picks.length ? picks : [house];
  const isAsking = doubling && planned.length < 2;
  const barriers = onShow?.houses ?? planned;
  const prompt = isAsking ? words.needTwo : promptOf(words, view, played);
  const tension = tensionOf(shown);
  const isSettled = ['safe', 'too-late'].includes(stakesOf(shown));
  const countdown = tension > 0 && shown.phase === 'block' && screen.roundsLeft(ROUNDS + 1 - shown.round);

  useLayoutEffect(() => {
    if (result) return;
    const street = view.phase === 'block' ? lotsOf(words, view).map((lot) => lot.label) : [];
    announce(...words.status(view), !last && view.gift && words.gift(view.gift), prompt, ...street);
  }, [played.length]);

  function pick(picked: number): void {
    coach.explain(view.phase === 'reward' ? words.refusals['take-reward-first'] : undefined);
    if (view.phase === 'reward') return;
    const next = doubling ? toggled(planned, picked) : [picked];
    setPlan({ picks: next, doubling });
    playSound(TAP);
    announce(words.preview(blockChance(view, next)), doubling && next.length < 2 && words.needTwo);
  }

  function double(on: boolean): void {
    setPlan({ picks: [house], doubling: on });
    coach.explain();
    playSound(TAP);
    if (on) announce(words.needTwo);
  }

  function act(move: GuardAction): void {
    const outcome = play(move);
    if (!outcome.ok) return;
    coach.explain();
    announce(...outcome.step.events.flatMap(words.event));
    setPlan(undefined);
    if (move.type !== 'block') playSound(JINGLE);
  }

  function news(): NewsLine[] {
    const told = isAsking ? [] : linesOf(words, last?.events ?? []);
    if (!scene || !block) return [...told, { text: prompt, loud: true }];
    return walking ? [{ text: words.preview(block), loud: true }] : linesOf(words, [block]);
  }

  const otherTrail = view.footprints.findIndex((count, index) => count > 0 && index + 1 !== house) + 1;
  const met = walking ? undefined : onShow;
  const mood = met ? (met.stopped ? 'glad' : 'alarmed') : 'alert';
  return (
    <div class="who-play who-guard" style={{ '--houses': houses }} data-houses={houses} data-scene={scene}>
      <div class="who-foreground">{drifts}</div>
      <Street
        name={words.street}
        lots={lotsOf(words, shown, met && !met.stopped ? met.target : undefined)}
        chosen={barriers}
        dawn={shown.stopped.length / ROUNDS}
        alarm={isSettled ? 0 : tension / 4}
        pointAt={isAsking || (!last && !picks.length) ? otherTrail : undefined}
        autofocus={view.phase === 'block' ? house : undefined}
        onPress={pick}
      />

      <Paths
        view={shown}
        barriers={barriers}
        asking={isAsking}
        trail={typeof scene === 'number' ? undefined : onShow}
        mood={mood}
      />

      <Prowler words={words} block={block} scene={scene} loot={lootOf(scene ? blocks.slice(0, -1) : blocks)} />

      <div class="who-panel">
        <Moves
          words={words}
          view={shown}
          houses={scene ? barriers : planned}
          doubling={doubling}
          advised={advised}
          onPlay={act}
          onDouble={double}
          onRefuse={coach.explain}
        />
        <News
          words={words}
          lines={coach.line ? [coach.line] : news()}
          log={blocks.length ? () => logOf(words, blocks) : undefined}
          nudged={coach.nudged}
          onHint={coach.nextHint}
        />
      </div>
      <div class="who-crowd">
        {tension > 1 && <Neighbor who="granny" mood={mood} />}
        {tension > 0 && <Neighbor who="boy" mood={mood} />}
        <Dog mood={met?.stopped ? 'bark' : 'happy'} />
      </div>
      {countdown && (
        <p key={countdown} class="who-tag who-countdown" data-read>
          {countdown}
        </p>
      )}
      <Tally words={words} view={walking ? shown : { ...view, round: shown.round }} />
    </div>
  );
}
