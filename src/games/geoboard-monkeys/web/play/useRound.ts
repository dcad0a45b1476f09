import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { CommonReason } from '../../../../engine/game.ts';
import { shellWords } from '../../../../web/platform/language.ts';
import { playSound } from '../../../../web/platform/sound.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { focusBest } from '../../../../web/ui/focus.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { type HintSteps, useHint } from '../../../../web/ui/useHint.ts';
import { usePresenter } from '../../../../web/ui/usePresenter.ts';
import { type Point, without } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { type HintStep, hintSteps } from '../../rules/hint-steps.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { pointsOf, readDraft, samePlacement, seated, thinned } from '../board/placement.ts';
import { type Hands, useHands } from '../board/useHands.ts';
import { sounds } from '../sounds.ts';
import type { GeoboardWords } from '../words.ts';
import { type Attempt, attemptOf, beatsOf, narration, type Scene, triedAlready } from './attempt.ts';

export type Props = PlayProps<GeoboardTypes, GeoboardWords>;

export interface Round {
  /** The round on show, which is one behind the rules' while a win is being enjoyed. */
  goal: GeoboardTypes['view'];
  hands: Hands;
  hint: HintSteps<GeoboardTypes, HintStep>;
  /** The attempt that is marked on the board. */
  attempt: Attempt | undefined;
  scene: Scene | undefined;
  /** Nothing is left to do but go on. */
  over: boolean;
  generate(): void;
  askHint(): void;
  goOn(): void;
}

export function areaSoFar(
  monkeys: readonly Point[],
  { area }: Props['view'],
  words: GeoboardWords,
): string | undefined {
  return area === undefined || monkeys.length < 3
    ? undefined
    : words.screen.areaNow(words.area(figureOf(monkeys, area).area));
}

function stepsAway(monkeys: readonly Point[], solution: readonly Point[]): number {
  return without(monkeys, solution).length + without(solution, monkeys).length;
}

/** Takes a round from its first monkey, through each attempt and its show, to the next round. */
export function useRound(props: Props): Round {
  const { view, steps, words, draft, hideHint } = props;
  const show = usePresenter(props, beatsOf);

  const [first] = useState(() => readDraft(draft.read(), view.round));
  const [attempt, setAttempt] = useState(() => triedAlready(steps, first));
  const goal = show.view;
  const hands = useHands(
    goal,
    words.screen.board,
    () => first,
    (monkeys) => {
      setAttempt(undefined);
      hideHint();
      draft.write({ round: view.round, monkeys: pointsOf(monkeys) });
      return areaSoFar(monkeys, view, words);
    },
  );

  useEffect(() => {
    announce(
      `${words.round(goal.round)}.`,
      `${words.prompt(goal)}.`,
      goal.pinned.length > 0 && words.pinned(goal.pinned),
    );
  }, [goal.round]);

  const refuse = (reason: GeoboardTypes['reason'] | CommonReason): void =>
    hands.refuse({ ...shellWords().refusals, ...words.refusals }[reason]);

  // While the player follows a hint, it keeps leading to the same shape, and names no property twice.
  const hint = useHint<GeoboardTypes, HintStep>(props, {
    stepsOf: ({ move, event }) =>
      hintSteps(hands.monkeys, event.solution, view).filter(
        ({ type }) => type !== 'property' || (!attempt && samePlacement(move.monkeys, hands.monkeys)),
      ),
    stillHelps: ({ move, event }) => stepsAway(hands.monkeys, event.solution) < stepsAway(move.monkeys, event.solution),
    onTell(step, hasMore) {
      playSound(sounds.hint);
      announce(words.hint(step, view), hasMore && words.screen.moreHint);
    },
    onRefuse: refuse,
  });

  function generate(): void {
    // With a monkey in the air, the board is not the shape that the player means.
    if (hands.drag.cancel()) return;
    hideHint();
    const repeated = triedAlready(steps, hands.monkeys);
    if (repeated) {
      setAttempt(repeated);
      hands.refuse(words.screen.sameAgain);
      return;
    }
    const played = show.play({ type: 'generate', monkeys: pointsOf(hands.monkeys) }, (step) => {
      const { prize, taken } = attemptOf(step) ?? {};
      if (taken) hands.reset(thinned(hands.monkeys, step.after.monkeysLeft, taken));
      if (!prize) return;
      setAttempt(undefined);
      hands.reset(seated([], step.after));
    });
    const made = played.ok && attemptOf(played.step);
    if (!played.ok) refuse(played.reason);
    if (!made) return;
    setAttempt(made);
    draft.write({ round: view.round, monkeys: pointsOf(made.standing) });
    hands.hush();
    announce(...narration(made, words));
  }

  function askHint(): void {
    hands.drag.cancel();
    hands.hush();
    hint.next({ type: 'hint', monkeys: pointsOf(hands.monkeys) });
  }

  const over = show.isHeld;
  // Some browsers leave the focus on the trees when a button is clicked.
  useLayoutEffect(() => {
    if (over && hands.drag.plot.current?.contains(document.activeElement)) focusBest();
  }, [over]);
  return {
    goal,
    hands,
    hint,
    attempt,
    scene: show.scene === 'over' ? undefined : show.scene,
    over,
    generate,
    askHint,
    goOn: show.goOn,
  };
}
