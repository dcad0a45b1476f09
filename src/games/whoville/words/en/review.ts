import type { Catalogue, Format } from '../../../../text/format.ts';
import { wheelNames } from './wheel.ts';

const POINTS = { one: '# point', other: '# points' };

const catalogue = (format: Format) => ({
  verdicts: {
    'won-well': 'You won, and you chose well!',
    'won-by-luck': 'You won, but you were lucky!',
    'lost-by-luck': 'You lost, but you chose well!',
    'lost-by-choice': 'You lost. Better choices can help!',
    'won-with-hints': 'You won, with help from hints!',
    'lost-with-hints': 'You lost. Even hints cannot beat bad luck!',
  },
  caption: 'Your chance of winning, if you made the best moves from then on',
  start: 'Start',
  choices: 'Your choices',
  choice: 'Your choice',
  luck: 'Luck',
  end: 'End',
  flatIsBest: 'A flat line is a best move.',
  story: 'What happened',
  percent: (points: number) => format.number(points / 100, { style: 'percent' }),
  change: (change: number) => format.number(change, { signDisplay: 'exceptZero' }).replace('-', '−'),
  turns: {
    'grinch-heist': {
      heading: 'Turn',
      chart: 'Your chance of winning. Pick a turn!',
      pick: 'Look at a turn',
      name: (turn: number) => `Turn ${turn}`,
      costliest: (turn: number) => `Turn ${turn} cost you the most`,
    },
    'whoville-guard': {
      heading: 'Round',
      chart: 'Your chance of winning. Pick a round!',
      pick: 'Look at a round',
      name: (turn: number) => `Round ${turn}`,
      costliest: (turn: number) => `Round ${turn} cost you the most`,
    },
  },
  moments: { own: 'Your best choice', hinted: 'A hint’s choice', lucky: 'Lucky!', unlucky: 'Unlucky!' },
  seeChart: 'See the chart',
  tryAgain: 'Try it again',
  wheelNames,
  clues: { here: 'The Clue said here.', lower: 'The Clue said lower.', higher: 'The Clue said higher.' },
  sums: {
    began: (chance: string) => `Your chance of winning began at ${chance}.`,
    gaveAway: (points: number) => `Your choices gave away ${format.plural(points, POINTS)}.`,
    keptAll: 'Your choices gave nothing away.',
    luckGave: (points: number) => `Luck gave you ${format.plural(points, POINTS)}.`,
    luckTook: (points: number) => `Luck took away ${format.plural(points, POINTS)}.`,
    luckEven: 'Luck came out even.',
    makes: (chance: string) => `That makes ${chance}.`,
  },
  chose: (move: string) => `You: ${move}`,
  better: (move: string) => `Better: ${move}`,
  grades: {
    best: 'No move was better!',
    hinted: 'A hint helped with this one.',
    slip: 'Not the best move, but it cost little.',
    'already-won': 'Your win was already safe.',
    'already-lost': 'It was too late to win.',
  },
  fatal: 'That was sure to get you caught!',
  weakerReward: { name: 'Weaker power-up', child: 'The other one stops him more often in the rounds to come.' },
  rolls: { hit: (roll: number) => `You rolled a ${roll}.`, miss: (roll: number) => `You rolled a ${roll} and missed.` },
  stopped: 'You stopped him.',
  wentTo: (house: number) => `He went to house ${house}.`,
  deals: { gift: 'Then came a gift and new footprints.', plain: 'Then came new footprints.' },
  noLuck: 'No die and no wheel. It was all you!',
});

export type ReviewSentences = ReturnType<typeof catalogue>;
export const words: Catalogue<ReviewSentences> = catalogue;
