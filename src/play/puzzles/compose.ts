// Chooses a set's puzzles, from its seed and options alone.
import type { Random } from '../../engine/random.ts';
import { type SetOptions, settingOf, USUAL_COUNT } from './options.ts';
import { type AnyPuzzle, keyOf, type Skill, testableBy, testedBy } from './skill.ts';

/** After this many candidates a puzzle may share its answer too often, and after twice as many it may be a repeat. */
const PATIENCE = 40;
const MOST_CANDIDATES = 5000;
const TESTS_OF_EACH = 2;
const SHUFFLES = 12;

export interface SetPuzzle {
  puzzle: AnyPuzzle;
  /** The mistakes that it tests. */
  tested: string[];
}

interface Chosen extends SetPuzzle {
  text: string;
  answer: string;
}

function choose(skill: Skill, options: SetOptions, random: Random, sofar: readonly Chosen[], aim?: string): Chosen {
  const setting = settingOf(skill, options);
  for (let tries = 0; tries < MOST_CANDIDATES; tries++) {
    const puzzle = skill.make(setting, random, aim);
    const tested = testedBy(skill, puzzle);
    if (!tested || (aim && !tested.includes(aim))) continue;
    const candidate = { puzzle, tested, text: JSON.stringify(puzzle), answer: keyOf(skill, skill.solve(puzzle)) };
    if (tries < 2 * PATIENCE && sofar.some(({ text }) => text === candidate.text)) continue;
    // No answer is right more than a third of the time. After a focus whose answers are alike, that makes a contrast.
    const alike = sofar.filter(({ answer }) => answer === candidate.answer).length;
    if (tries >= PATIENCE || alike < options.count / 3) return candidate;
  }
  throw new Error(`${skill.id} made no puzzle that tests ${aim} at ${options.difficulty}`);
}

/** Keeps equal answers apart, so that giving the last one again does not pay. */
function ordered(chosen: readonly Chosen[], random: Random): Chosen[] {
  const echoes = (order: readonly Chosen[]): number =>
    order.filter(({ answer }, index) => answer === order[index - 1]?.answer).length;
  let best = random.shuffle(chosen);
  for (let tries = 1; tries < SHUFFLES && echoes(best) > 0; tries++) {
    const other = random.shuffle(chosen);
    if (echoes(other) < echoes(best)) best = other;
  }
  return best;
}

export function compose(skills: readonly Skill[], options: SetOptions, random: Random): SetPuzzle[] {
  const { focus } = options;
  const count = skills[0]?.hunt ? 1 : options.count;
  const mixed = random.shuffle(skills);
  const testable = (skill: Skill): readonly string[] => testableBy(skill, settingOf(skill, options));
  const focused = mixed.filter((skill) => focus && testable(skill).includes(focus));
  const onFocus = focus ? Math.ceil((2 * count) / 3) : 0;
  const rest = [...mixed.filter((skill) => !focused.includes(skill)), ...focused];
  const chosen: Chosen[] = [];

  for (let index = 0; index < count; index++) {
    const isOnFocus = index < onFocus;
    const skill = (isOnFocus ? focused[index % focused.length] : rest[(index - onFocus) % rest.length]) as Skill;
    const own = chosen.filter(({ puzzle }) => puzzle.skill === skill.id);
    // A longer set tests each mistake more often, or it could never show a habit.
    const due = TESTS_OF_EACH * Math.ceil((own.length + 1) / USUAL_COUNT);
    const lacking = testable(skill).filter((id) => own.filter(({ tested }) => tested.includes(id)).length < due);
    // A short turn at a skill takes any of its mistakes, so that mixed sets come to them all.
    const anyAim = (): string | undefined => (skill.hasFewAnswers ? undefined : lacking[random.int(0, lacking.length)]);
    const usualAim = skills.length > 1 || count < 6 ? anyAim() : lacking[0];
    const aim = isOnFocus ? focus : focus ? undefined : usualAim;
    chosen.push(choose(skill, options, random, chosen, aim));
  }
  return ordered(chosen, random).map(({ puzzle, tested }) => ({ puzzle, tested }));
}
