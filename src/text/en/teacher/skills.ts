import type { Catalogue, Format } from '../../format.ts';

const catalogue = ({ number, plural, list, date }: Format) => {
  const of = (count: number, all: number) => `${number(count)} of ${number(all)}`;
  return {
    title: 'Who understands what',
    table: 'Pupils by skills',
    empty: 'Nobody has answered a puzzle yet. Once they have, each skill gets a column here.',
    key: 'Key',
    standings: { secure: 'Secure', 'not-yet': 'Not yet', starting: 'Starting', 'not-met': 'Not met' },
    hardest: 'Hardest tried',
    about:
      'Secure is five of the last six puzzles right at the first try, with no hint. Starting is fewer than six puzzles. A habit is one mistake in five of the last eight puzzles that could show it. Press a cell for the real answers. A skill that nobody has met is left out.',
    of,
    cell: (standing: string, strength: string, count: number, all: number) =>
      `${strength}: ${standing}${all > 0 ? `, ${of(count, all)} right without help` : ''}`,
    habits: 'Habits',
    aHabit: 'Habit',
    habit: (name: string) => `Habit: ${name}`,
    noHabits: 'Nobody keeps making the same mistake.',
    moreHabits: (count: number) => plural(count, { one: '# more habit', other: '# more habits' }),
    who: (name: string, count: number, all: number) => `${name} (${of(count, all)})`,
    give: (count: number) => plural(count, { one: 'Give this pupil a set on it', other: 'Give these # a set on it' }),
    leaving: (names: string, group: string) => `This takes ${names} out of the group “${group}”.`,
    given: 'They have a set on it',
    giveAgain: 'Give new puzzles',
    latestAt: (strength: string) => `Latest answers: ${strength}`,
    rightAlone: 'Right',
    rightWithHint: 'Right after a hint',
    thenRight: 'Right at the second try.',
    thenMissed: 'Wrong at the second try too.',
    toPage: 'First and latest answers',
    back: 'Back to Skills',
    noAnswers: 'No puzzles answered yet.',
    first: 'First answers',
    latest: 'Latest answers',
    noLater: 'There are no later answers to compare yet.',
    dated: (side: string, time: number) => `${side} · ${date(time)}`,
    atFirst: 'At first:',
    now: 'Now:',
    spell: (count: number, all: number, strengths: readonly string[]) =>
      `${of(count, all)} right without help (${list(strengths)})`,
    trends: {
      up: (by: number) => `${number(by)} more`,
      same: () => 'The same',
      down: (by: number) => `${number(by)} fewer`,
    } as Record<'up' | 'same' | 'down', (by: number) => string>,
    parents: {
      printAll: 'Print sheets for parents',
      printOne: 'Print the sheet for parents',
      again: 'Print',
      close: 'Close',
      count: (count: number) => plural(count, { one: '# sheet for parents', other: '# sheets for parents' }),
      about: (className: string, time: number) => `${className} · ${date(time, { dateStyle: 'long' })}`,
      noneWorking: 'Nothing just now. Ready for the next step.',
      also: (skills: readonly string[]) => `Also: ${list(skills)}.`,
      alsoWorking: (skills: readonly string[]) => `Also working on: ${list(skills)}.`,
      change: 'Since the first answers',
      nothing: 'Your child has not answered any puzzles with the class yet, so there is nothing to report.',
      fair: 'This rests on short puzzles done with the class. It is not a test, and nothing is timed.',
    },
  };
};

export type SkillsWords = ReturnType<typeof catalogue>;
export const skills: Catalogue<SkillsWords> = catalogue;
