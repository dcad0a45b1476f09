import type { Catalogue, Format } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import type { Hint } from '../../rules/choices.ts';
import type { HeistAction, HeistTypes } from '../../rules/heist/types.ts';
import { cast } from './cast.ts';
import { heistScreen } from './heist-screen.ts';
import { heistTurn } from './heist-turn.ts';
import { difficulties, shared } from './shared.ts';

/** What to think about, by the kind of action that is best. */
const nudges: Record<HeistAction['type'], string> = {
  sneak: 'Count your turns and your presents. Is there time to roll the die and keep the meter low?',
  grab: 'A sneak misses 2 times in 6. Is there enough room on the meter to make sure?',
  hide: 'Look at the meter. The wheel can add 2 more. Can you spare a turn to calm things down?',
  suit: 'Look at what you are carrying. How could you take a present with no noise at all?',
  sack: 'Look at what you are carrying. How could you save a whole turn?',
};

const basics = (format: Format): Omit<GameWords<HeistTypes>, 'skill'> => ({
  name: cast.heist,
  story: [
    `It is Christmas Eve, and all of ${cast.town} is asleep.`,
    `You are ${cast.thief}, and you want every present on the street.`,
    'You have 10 turns until morning. Do not wake anyone up!',
  ],
  help: [
    'Steal every present in 10 turns. If the suspicion meter reaches 10, you are caught.',
    'Each house has a noise number. A light makes it 2 noisier for one turn.',
    'Sneak: roll 3, 4, 5 or 6 to take the present and add its noise. A miss adds nothing.',
    'Grab: it always works, but adds the noise and 2 more.',
    'Hide: suspicion goes down by 2.',
    'After your move, the wheel spins. It can help you or hurt you.',
    'A Santa Suit takes a present with no noise. A Double Sack takes two, for both noises and 2 more.',
  ],
  difficulties: difficulties({
    easy: 'Lots of time.',
    medium: 'Pick your moment.',
    hard: 'Every turn counts.',
  }),
  refusals: {
    'no-such-house': 'There is no house with that number on this street.',
    'empty-house': 'That house is empty. Pick one with a present.',
    'same-house': 'The Double Sack needs two different houses.',
    'no-suit': 'You do not have a Santa Suit. The wheel may give you one.',
    'no-sack': 'You do not have a Double Sack. The wheel may give you one.',
  },
  mistakes: {
    'unused-power-up': {
      name: 'Unused power-up',
      child: 'A power-up only helps when you use it!',
      tip: 'Ask what the power-up would save right now, in suspicion or in turns, and what it is being kept for.',
    },
    'too-risky': {
      name: 'Too risky',
      child: 'Keep more room on the meter, for your move and for the wheel.',
      tip: 'Before a move, work out the meter after it. Then count the slices of the wheel that would take it to 10.',
    },
    'too-careful': {
      name: 'Too careful',
      child: 'Turns run out too. It was time to hurry!',
      tip: 'Compare the turns left with the presents left. A sneak misses 1 time in 3: how many misses can be spared?',
    },
    'weaker-choice': {
      name: 'Weaker move',
      child: 'Compare what each move costs and what it gets you.',
      tip: 'Pick two moves and say what each leaves: suspicion, turns and presents. Which would they rather have?',
    },
  },
  levels: (count) => format.plural(count, { one: '# present stolen', other: '# presents stolen' }),
  ending({ ending, presents, turnsLeft }) {
    if (ending === 'stolen') {
      const spare = format.plural(turnsLeft, { one: 'with # turn to spare', other: 'with # turns to spare' });
      return {
        title: 'You stole Christmas!',
        lines: [
          `You took all ${presents} presents, ${turnsLeft ? spare : 'just in time'}.`,
          'Christmas was not saved.',
        ],
      };
    }
    const haul = format.plural(presents, { one: '# present', other: '# presents' });
    return ending === 'caught'
      ? { title: 'Caught!', lines: [`${cast.Townsfolk} found you with ${haul}.`, 'Christmas was saved.'] }
      : { title: 'Morning came!', lines: [`You ran out of turns with ${haul}.`, 'Christmas was saved.'] };
  },
});

const catalogue = (format: Format) => {
  const common = shared(format);
  const turn = heistTurn(format);
  return {
    ...basics(format),
    ...common,
    ...turn,
    /** A hint in two steps: what to think about, then the answer. */
    hint: ({ move, winChance }: Hint<HeistAction>): [think: string, answer: string] => [
      winChance > 0 ? nudges[move.type] : 'Count your turns and your presents. Each present still scores 100.',
      `Best move: ${turn.move(move)}. ${common.outlook(winChance)}`,
    ],
    screen: heistScreen(format),
  };
};

export type HeistWords = ReturnType<typeof catalogue>;
export const words: Catalogue<HeistWords> = catalogue;
