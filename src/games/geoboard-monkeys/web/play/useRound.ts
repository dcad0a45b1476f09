import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { afterPress } from '../../../../web/ui/acknowledge.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { focusBest } from '../../../../web/ui/focus.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { useShow } from '../../../../web/ui/useShow.ts';
import { rehearse, useWarmUp } from '../../../../web/ui/useWarmUp.ts';
import type { Point } from '../../rules/board.ts';
import { figureOf } from '../../rules/figure.ts';
import { geoboardMonkeys } from '../../rules/game.ts';
import type { GeoboardTypes } from '../../rules/types.ts';
import { pointsOf, readDraft, samePlacement, seated, thinned } from '../board/placement.ts';
import { type Hands, useHands } from '../board/useHands.ts';
import type { GeoboardWords } from '../words.ts';
import { type Attempt, attemptOf, beatsOf, narration, type Scene } from './attempt.ts';
import { type Hint, type Reason, useHint } from './useHint.ts';

export type Props = PlayProps<GeoboardTypes, GeoboardWords>;

const REHEARSED = [
  { x: 0, y: 0 },
  { x: 2, y: 0 },
  { x: 2, y: 1 },
  { x: 0, y: 1 },
];

export interface Round {
  /** The round on show, which is one behind the rules' while a win is being enjoyed. */
  goal: GeoboardTypes['view'];
  hands: Hands;
  hint: Hint;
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

/** Takes a round from its first monkey, through each attempt and its show, to the next round. */
export function useRound(props: Props): Round {
  const { view, steps, words, result, play, draft, finish } = props;
  const show = useShow<Scene>();
  const hint = useHint(props);

  /** The last attempt, if it was at this round with these very monkeys. */
  function triedAlready(monkeys: readonly Point[]): Attempt | undefined {
    const step = steps.findLast(({ move }) => move.type === 'generate');
    return step?.before.round === view.round && samePlacement(step.move.monkeys, monkeys) ? attemptOf(step) : undefined;
  }

  const [first] = useState(() => readDraft(draft.read(), view.round));
  const [attempt, setAttempt] = useState(() => triedAlready(first));
  const goal = attempt && (attempt.prize || show.scene) ? attempt.goal : view;
  const hands = useHands(
    goal,
    words.screen.board,
    () => first,
    (monkeys) => {
      setAttempt(undefined);
      hint.hide();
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

  useWarmUp(() => [() => rehearse(geoboardMonkeys, { type: 'generate', monkeys: REHEARSED })]);

  const refuse = (reason: Reason): void => hands.refuse({ ...shellWords().refusals, ...words.refusals }[reason]);

  function generate(): void {
    // With a monkey in the air, the board is not the shape that the player means.
    if (hands.drag.cancel()) return;
    hint.hide();
    const repeated = triedAlready(hands.monkeys);
    if (repeated) {
      setAttempt(repeated);
      hands.refuse(words.screen.sameAgain);
      return;
    }
    const played = play({ type: 'generate', monkeys: pointsOf(hands.monkeys) });
    const made = played.ok && attemptOf({ events: played.events, before: view });
    if (!played.ok) refuse(played.reason);
    if (!made) return;
    setAttempt(made);
    hands.hush();
    afterPress(() => announce(...narration(made, words)));
    show.start(beatsOf(made), () => {
      if (made.taken) hands.reset(thinned(hands.monkeys, view.monkeysLeft - 1, made.taken));
    });
  }

  function askHint(): void {
    hands.drag.cancel();
    hands.hush();
    void hint.next(hands.monkeys, attempt !== undefined).then((reason) => reason && refuse(reason));
  }

  function goOn(): void {
    if (result) {
      finish();
      return;
    }
    setAttempt(undefined);
    hands.reset(seated([], view));
  }

  const over = !show.scene && Boolean(attempt?.prize || result);
  // Some browsers leave the focus on the trees when a button is clicked.
  useLayoutEffect(() => {
    if (over && hands.drag.plot.current?.contains(document.activeElement)) focusBest();
  }, [over]);
  return { goal, hands, hint, attempt, scene: show.scene, over, generate, askHint, goOn };
}
