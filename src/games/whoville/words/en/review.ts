import type { Catalogue, Format } from '../../../../text/format.ts';
import type { GameWords } from '../../../../text/game-words.ts';
import type { Action, ReviewedMove, ReviewedTurn, Role, Split, Verdict } from '../../rules/review.ts';
import { wheelNames } from './wheel.ts';

/** What the review borrows from its role's own catalogue. */
export interface RoleWords<T extends Role> {
  move(move: Action<T>): string;
  mistakes: GameWords<T>['mistakes'];
}

const verdicts: Record<Verdict, string> = {
  'won-well': 'You won, and you chose well!',
  'won-by-luck': 'You won, but you were lucky!',
  'lost-by-luck': 'You lost, but you chose well!',
  'lost-by-choice': 'You lost. Better choices can help!',
};

const clueAnswers = { here: 'The Clue said here.', lower: 'The Clue said lower.', higher: 'The Clue said higher.' };

function luckIn(event: Role['event']): string[] {
  switch (event.type) {
    case 'acted':
      return event.roll ? [`You rolled a ${event.roll}${event.taken.length ? '' : ' and missed'}.`] : [];
    case 'spun':
      return [`${wheelNames[event.event]}.`];
    case 'clue-answered':
      return [clueAnswers[event.answer]];
    case 'blocked':
      return [event.stopped ? 'You stopped him.' : `He went to house ${event.target}.`];
    case 'round-began':
      return [event.gift?.alreadyHeld === false ? 'Then came a gift and new footprints.' : 'Then came new footprints.'];
    default:
      return [];
  }
}

const better = (move: string): string => `Better: ${move}`;

function remark<T extends Role>({ grade, mistake, fatal, before }: ReviewedMove<T>, role: RoleWords<T>): string {
  if (fatal) return 'That was sure to get you caught!';
  if (mistake) return `${role.mistakes[mistake].name}.`;
  if (grade === 'slip') return 'Not the best move, but it cost little.';
  if (grade === 'best') return 'No move was better!';
  return before === 0 ? 'It was too late to win.' : 'Your win was already safe.';
}

const catalogue = (format: Format) => {
  const percent = (points: number): string => format.number(points / 100, { style: 'percent' });
  const points = (count: number): string => format.plural(Math.abs(count), { one: '# point', other: '# points' });
  return {
    verdicts,
    caption: 'Your chance of winning, if you made the best moves from then on',
    start: 'Start',
    choices: 'Your choices',
    choice: 'Your choice',
    luck: 'Luck',
    end: 'End',
    story: 'What happened',
    percent,
    change: (change: number): string => format.number(change, { signDisplay: 'exceptZero' }).replace('-', '−'),
    flatIsBest: 'Flat = best move',
    smallSlip: 'Small slip',
    sureCapture: 'Sure to be caught',
    goodLuck: 'Good luck',
    badLuck: 'Bad luck',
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
    /** The whole night's sum. */
    sum: ({ before, choice, luck, after }: Split): string[] => [
      `Your chance of winning began at ${percent(before)}.`,
      choice ? `Your choices gave away ${points(choice)}.` : 'Your choices gave nothing away.',
      luck === 0 ? 'Luck came out even.' : `Luck ${luck > 0 ? 'gave you' : 'took away'} ${points(luck)}.`,
      `That makes ${percent(after)}.`,
    ],
    chose: (move: string): string => `You: ${move}`,
    better,
    remark,
    /** What the move was worth, and what was better. */
    judgement: <T extends Role>(move: ReviewedMove<T>, role: RoleWords<T>): string =>
      move.givenAway > 0 ? `${remark(move, role)} ${better(role.move(move.best))}.` : remark(move, role),
    /** What the die, the wheel or the footprints did in a turn. */
    luckOf<T extends Role>({ moves }: ReviewedTurn<T>): string[] {
      const lines = moves.flatMap((move) => move.events).flatMap(luckIn);
      return lines.length ? lines : ['No die and no wheel. It was all you!'];
    },
  };
};

export type ReviewWords = ReturnType<typeof catalogue>;
export const words: Catalogue<ReviewWords> = catalogue;
