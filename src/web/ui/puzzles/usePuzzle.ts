import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Step } from '../../../engine/session.ts';
import { drawsAfter, type Given, givenIn } from '../../../play/puzzles/given.ts';
import { type SetTypes, skillIn } from '../../../play/puzzles/set.ts';
import type { AnyAnswer } from '../../../play/puzzles/skill.ts';
import type { Shown, SkillWords, TrailWords } from '../../../text/trail-words.ts';
import { shellWords } from '../../platform/language.ts';
import { type Note, playSound } from '../../platform/sound.ts';
import { announce } from '../announce.ts';
import type { Beat } from '../presenter.ts';
import type { PlayProps } from '../screens.ts';
import { useHint } from '../useHint.ts';
import { usePresenter } from '../usePresenter.ts';
import { type BoardProps, type SkillScreen, screenOf, type TrailScreens } from './parts.ts';

export type Props = PlayProps<SetTypes, TrailWords> & { trail: TrailScreens };

/** The child's answer is acted out and then waits. After two wrong ones, so does the right one. */
type Scene = 'answer' | 'answered' | 'solution' | 'solved';

const RIGHT: Note[] = [523, 659, 784].map((pitch, index) => ({ pitch, at: index * 0.09, length: 0.2 }));
const NOT_YET: Note[] = [{ pitch: 330, to: 262, length: 0.25, volume: 0.6 }];
const NUDGE: Note[] = [{ pitch: 660, to: 880, length: 0.15, volume: 0.6 }];

export interface PuzzleInPlay {
  view: SetTypes['view'];
  /** Undefined if the child has come to this puzzle before its board has. */
  screen: SkillScreen | undefined;
  board: BoardProps;
  /** What the host says in place of an explanation: a hint, or why a press did nothing. */
  note: string | undefined;
  /** What the main button does. */
  action: 'check' | 'showMe' | 'next' | 'finish';
  press(): void;
  askHint(): void;
}

/** Takes a set from answer to answer, through the controller, the presenter and the hint's steps. */
export function usePuzzle(props: Props): PuzzleInPlay {
  const { words, trail, steps, result, luck } = props;
  const rules = trail.game.trail;

  function shownOf({ answer, correct, mistake, view }: Given, isSolution: boolean): Shown {
    const draws = drawsAfter(rules, isSolution ? { ...view, tries: view.tries + 1 } : view, luck);
    if (!isSolution) return { answer, correct, mistake, isSolution, draws };
    return { answer: skillIn(rules, view.puzzle.skill).solve(view.puzzle), correct: true, isSolution, draws };
  }

  function beatsOf(step: Step<SetTypes>): Beat<Scene, SetTypes['view']>[] {
    const given = givenIn(step) as Given;
    const { puzzle } = given.view;
    const acting = (isSolution: boolean) =>
      (screenOf(puzzle.skill) as SkillScreen).show(puzzle, shownOf(given, isSolution));
    const answer = { scene: 'answer' as const, sound: given.correct ? RIGHT : NOT_YET, ...acting(false) };
    if (!given.ending) return [answer];
    const solution =
      given.ending === 'missed' ? [{ scene: 'solution' as const, ...acting(true) }, { scene: 'solved' as const }] : [];
    return [answer, { scene: 'answered' }, ...solution];
  }

  const show = usePresenter(props, beatsOf);
  const { view, scene } = show;
  const { puzzle, number } = view;
  const own = words.skills[puzzle.skill] as SkillWords;
  const screen = screenOf(puzzle.skill);

  // A draft belongs to one puzzle, and a stored one must at least look like an answer.
  const [kept, keep] = useState(() => {
    const [at, answer] = [props.draft.read()].flat() as [number?, AnyAnswer?];
    return { at, draft: v.is(trail.game.move, { type: 'answer', answer }) ? answer : undefined };
  });
  const draft = kept.at === number ? kept.draft : undefined;
  const [problem, setProblem] = useState<string>();
  /** How many moves there were when the child last put the marks away. */
  const [putAwayAt, putAway] = useState<number>();

  function setDraft(next: AnyAnswer | undefined): void {
    keep({ at: number, draft: next });
    props.draft.write([number, next ?? null]);
  }

  function refuse(reason: string): undefined {
    setProblem(reason);
    announce(reason);
    playSound(NOT_YET);
  }

  const refusalOf = (reason: string): string => ({ ...shellWords().refusals, ...words.refusals })[reason] ?? reason;
  const hint = useHint<SetTypes, { step: 'nudge' | 'answer'; answer: AnyAnswer; text: string }>(props, {
    stepsOf: ({ event: { move } }) => [
      { step: 'nudge', answer: move.answer, text: own.nudge(puzzle) },
      { step: 'answer', answer: move.answer, text: words.set.hintAnswer(own.answer(puzzle, move.answer)) },
    ],
    onTell({ text }, hasMore) {
      setProblem(undefined);
      announce(text, hasMore && words.set.moreHint);
      playSound(NUDGE);
    },
    onRefuse: (reason) => refuse(refusalOf(reason)),
  });

  const last = show.step ?? (putAwayAt === steps.length ? undefined : steps.at(-1));
  const given = last?.before.number === number ? givenIn(last) : undefined;
  const isSolution = scene === 'solution' || scene === 'solved';
  const shown = useMemo(() => given && shownOf(given, isSolution), [given && last, isSolution]);
  const isOver = Boolean(scene && given?.ending);

  function tell(told: Shown, isLastTry: boolean): void {
    const { line, why } = own.explain(puzzle, told);
    announce(
      told.correct && !told.isSolution && words.set.right,
      line,
      ...why,
      !told.correct && !isLastTry && words.set.tryAgain,
    );
  }

  function check(): undefined {
    const read =
      screen?.read?.(draft, puzzle, words) ??
      (draft === undefined ? { problem: words.set.needAnswer } : { answer: draft });
    if ('problem' in read) return refuse(read.problem);
    const played = show.play({ type: 'answer', answer: read.answer });
    if (!played.ok) return refuse(refusalOf(played.reason));
    const made = givenIn(played.step) as Given;
    setProblem(undefined);
    // A hunt goes on at the same puzzle.
    if (made.correct && !made.ending) setDraft(undefined);
    tell(shownOf(made, false), made.ending !== undefined);
  }

  const needsSolution = given?.ending === 'missed' && !isSolution;
  return {
    view,
    screen,
    note: problem ?? (scene ? undefined : hint.step?.text),
    action: !isOver ? 'check' : needsSolution ? 'showMe' : result ? 'finish' : 'next',
    press() {
      if (!isOver) return check();
      if (given && needsSolution) tell(shownOf(given, true), true);
      show.goOn();
    },
    askHint: () => hint.next({ type: 'hint' }),
    board: {
      puzzle,
      words,
      draft,
      setDraft(next) {
        if (isOver) return;
        setDraft(next);
        setProblem(undefined);
        putAway(steps.length);
      },
      shown,
      moving: scene === 'answer' || scene === 'solution',
      locked: isOver,
      hint: scene ? undefined : hint.step,
      demonstrates: kept.at !== number && !steps.some(({ before }) => before.puzzle.skill === puzzle.skill),
    },
  };
}
