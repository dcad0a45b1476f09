import type { Catalogue, Format } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import type { Hint } from '../../rules/choices.ts';
import { type HintTopic, hintTopic } from '../../rules/guard/actions.ts';
import type { GuardAction, GuardTypes, GuardView } from '../../rules/guard/types.ts';
import { cast } from './cast.ts';
import { guardRound } from './guard-round.ts';
import { guardScreen } from './guard-screen.ts';
import { difficulties, shared } from './shared.ts';

const nudges: Record<HintTopic, string> = {
  count: 'Count the footprints. He follows just one. Which house has the most?',
  'after-clue': 'Skip the houses that the Clue rules out. Which house that is left has the most footprints?',
  keep: 'Count the footprints. Would a power-up add much now, or more in another round?',
  clue: 'A Clue splits the street in three. Where can you point to keep the big piles of footprints apart?',
  'double-block': 'How many footprints can you cover with one house? How many with two?',
  take: 'Think about the next rounds. Which power-up would cover more footprints?',
};

const basics = (format: Format): Omit<GameWords<GuardTypes>, 'skill'> => ({
  name: cast.watch,
  story: [
    `It is Christmas Eve, and ${cast.thief} is creeping into ${cast.town}.`,
    'You are on watch. His footprints show where he might go.',
    'Stop him 5 times in 10 rounds to save Christmas!',
  ],
  help: [
    `Stop ${cast.thief} in at least 5 of the 10 rounds.`,
    'Each round has 10 footprints. He secretly follows one of them.',
    'A house with 4 footprints is his target 4 times in 10.',
    'Block a house. If he goes there, you stop him and earn a power-up.',
    'A Clue tells you if he is going to the house you point at, or a lower or higher number.',
    'A Double Block blocks two houses.',
    'You can use one power-up in a round.',
  ],
  difficulties: difficulties({
    easy: 'A short street.',
    medium: 'More places to go.',
    hard: 'Use every power-up well.',
  }),
  refusals: {
    'no-such-house': 'There is no house with that number on this street.',
    'same-house': 'A Double Block needs two different houses.',
    'one-or-two-houses': 'Block one house, or two with a Double Block.',
    'no-clue': 'You do not have a Clue. Stop him to earn one.',
    'no-double-block': 'You do not have a Double Block. Block just one house.',
    'one-power-up-a-round': 'You used a Clue this round. Now block one house.',
    'take-reward-first': 'Take your power-up first.',
    'no-reward': 'There is no power-up to take. Stop him to earn one.',
    'already-held': 'You have that one already. Take the other.',
  },
  mistakes: {
    'unused-power-up': {
      name: 'Unused power-up',
      child: 'Use your power-up! A stop wins you another.',
      tip: 'Count the footprints covered with the power-up and without it. Point out that every stop earns one back.',
    },
    'unlikely-house': {
      name: 'Unlikely house',
      child: 'Each footprint that he could follow is one chance. Count them!',
      tip: 'Have them say each house’s chance aloud, such as “4 in 10”, before blocking. After a Clue, count again.',
    },
    'weaker-choice': {
      name: 'Weaker move',
      child: 'Count the footprints that each move can cover.',
      tip: 'Try a Clue at two houses on paper. Add the biggest pile below, the pile there and the biggest pile above.',
    },
  },
  levels: (count) => format.plural(count, { one: '# round guarded', other: '# rounds guarded' }),
  ending({ stops, christmasSaved }) {
    const tally = `You stopped him in ${stops} of 10 rounds.`;
    return christmasSaved
      ? { title: 'Christmas was saved!', lines: [tally, `${cast.Townsfolk} cheer for you!`] }
      : { title: 'Christmas was not saved', lines: [tally, 'You needed 5.'] };
  },
});

const catalogue = (format: Format) => {
  const common = shared(format);
  const round = guardRound(format);
  return {
    ...basics(format),
    ...common,
    ...round,
    /** A hint in two steps: what to think about, then the answer. */
    hint: ({ move, winChance }: Hint<GuardAction>, view: GuardView): [think: string, answer: string] => [
      nudges[hintTopic(view, move)],
      `Best move: ${round.move(move)}. ${common.outlook(winChance)}`,
    ],
    screen: guardScreen(format),
  };
};

export type GuardWords = ReturnType<typeof catalogue>;
export const words: Catalogue<GuardWords> = catalogue;
