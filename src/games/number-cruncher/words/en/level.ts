import type { Catalogue, Format } from '../../../../text/format.ts';
import type { Medal } from '../../rules/medals.ts';
import type { Draw, LevelComplete } from '../../rules/types.ts';

const catalogue = ({ number, plural }: Format) => ({
  draw: {
    title: (track: number, secret: number) => `Track ${number(track)}: the secret was ${number(secret)}`,
    picked: `I picked ${number(1000)} random numbers.`,
    mode: ({ secret, count }: Draw) => `${number(secret)} came up most: ${number(count)} times. It is the mode.`,
    isMode: 'My secret is the mode.',
    which: 'Which tower shows why?',
    tower: (count: number) => `Tower of ${number(count)}`,
    tallest: 'Yes, the tallest tower!',
    shorter: (count: number) => `Your tower has ${number(count)}. Look for the tallest.`,
    noTie: 'No tie, so I did not pick again.',
    ties: (redraws: number) =>
      plural(redraws, { one: 'A tie made me pick again # time.', other: 'Ties made me pick again # times.' }),
    times: (count: number) => plural(count, { one: '# time', other: '# times' }),
    numbers: (count: number) => plural(count, { one: '# number', other: '# numbers' }),
    all: `All ${number(1000)} numbers`,
  },
  level: {
    complete: (level: number) => `Level ${number(level)} complete!`,
    cheer: 'Delicious!',
    jar: (bank: number) => plural(bank, { one: 'Your jar has # spare.', other: 'Your jar has # spares.' }),
    chart: 'Chart',
    points: 'Your points',
    scored: (points: number) => `You scored ${number(points)} points.`,
    bankPoints: (bank: number, each: number) =>
      plural(bank, { one: `# spare in the jar × ${number(each)}`, other: `# spares in the jar × ${number(each)}` }),
    bonusPoints: (bonuses: number, each: number) =>
      plural(bonuses, { one: `# bonus × ${number(each)}`, other: `# bonuses × ${number(each)}` }),
    bonusRule: 'One bonus for every 3 new spares',
    total: 'Total',
    score: ({ score, points }: LevelComplete) =>
      `Score: ${number(score - points)} + ${number(points)} = ${number(score)}`,
    next: (max: number) => `Next: 1 to ${number(max)}`,
    finish: 'To the finish!',
  },
  halving: {
    you: 'You',
    halving: 'Halving',
    level: (used: number, halving: number) =>
      `You took ${number(used)} tries. Always halving takes ${number(halving)}.`,
    most: (max: number, tries: number) =>
      `Halving finds any number from 1 to ${number(max)} in ${number(tries)} tries or fewer.`,
  },
  medals: {
    'first-level': 'First level',
    hundred: '1 to 100',
    thousand: `1 to ${number(1000)}`,
    'ten-thousand': `1 to ${number(10_000)}`,
  } satisfies Record<Medal, string>,
  medalWon: (name: string) => `You won a medal: ${name}!`,
  endings: {
    none: 'Out of tries',
    advice: 'Good try! Next time, guess in the middle of what is left.',
    won: 'You win!',
    lost: 'Out of tries. What a climb!',
    levels: (count: number) => plural(count, { one: 'You completed # level.', other: 'You completed # levels.' }),
    top: (max: number) => `You found secrets from 1 to ${number(max)}!`,
  },
  keepsakes: {
    medals: 'Medals',
    won: 'Won',
    notYet: 'Not yet',
    levels: 'Levels completed',
    noLevels: 'Find every secret in a level to get your first wagon.',
  },
});

export type LevelWords = ReturnType<typeof catalogue>;
export const levelWords: Catalogue<LevelWords> = catalogue;
