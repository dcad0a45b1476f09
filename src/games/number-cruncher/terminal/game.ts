import type { Step } from '../../../engine/session.ts';
import { eventOf, type TerminalEntry, type TerminalGame } from '../../../terminal/game.ts';
import { indented, table } from '../../../terminal/layout.ts';
import type { Output } from '../../../terminal/output.ts';
import { loadWords } from '../../../text/index.ts';
import { readTypedNumber } from '../../../text/typed-number.ts';
import { sizeOf } from '../rules/halving.ts';
import { POINTS_PER_BONUS, POINTS_PER_SPARE } from '../rules/levels.ts';
import type { CruncherEvent, CruncherTypes, CruncherView, LevelComplete } from '../rules/types.ts';
import type { CruncherWords } from '../words/choices.ts';
import { cruncherText, typingText } from '../words/index.ts';
import { drawNumberLine, drawTracks } from './tracks.ts';

function tell(words: CruncherWords, event: CruncherEvent): string[] {
  switch (event.type) {
    case 'spare-spent':
      return [words.spareSpent];
    case 'too-low':
    case 'too-high':
      return [words.answer({ value: event.value, answer: event.type })];
    case 'track-solved':
      return [
        `${words.answer({ value: event.secret, answer: 'correct' })} ${words.sparesEarned(event)}`,
        `${words.draw.picked} ${words.draw.mode(event)}`,
      ];
    case 'level-complete':
      return [`${words.level.complete(event.level)} ${words.level.jar(event.bank)} ${words.level.score(event)}`];
    case 'out-of-tries':
      return [words.outOfTries(event.secret)];
    case 'coaching':
      return event.mistake ? [words.mistakes[event.mistake].child] : [];
    case 'hint':
      return [];
  }
}

function levelScreen(output: Output, words: CruncherWords, level: LevelComplete, before: CruncherView): string[] {
  const { paint } = output;
  const sum = [
    [words.level.bankPoints(level.bank, POINTS_PER_SPARE), words.number(level.bankPoints)],
    [words.level.bonusPoints(level.bonusPoints / POINTS_PER_BONUS, POINTS_PER_BONUS), words.number(level.bonusPoints)],
    [paint.bold(words.level.total), paint.bold(words.number(level.points))],
  ];
  return [
    '',
    `🤖 ${paint.green(`${words.level.complete(level.level)} ${words.level.cheer}`)}`,
    '',
    ...drawTracks(output, words, { ...before, tracks: level.tracks, track: 0 }),
    '',
    ...indented(table(sum, 'lr')),
    '',
    words.comparison(level),
    words.level.score(level),
  ];
}

async function open(output: Output): Promise<TerminalGame<CruncherTypes>> {
  const words = await loadWords(output.locale, cruncherText);
  const { paint } = output;
  const news = ({ events }: Step<CruncherTypes>): string[] => events.flatMap((event) => tell(words, event));
  const question = (view: CruncherView): string =>
    `${sizeOf(view) === view.max ? words.trackStart(view) : words.bounds(view)} ${words.triesLeft(view)}`;
  return {
    poster: '🤖 🚂 🚃 🚃 🚃',
    read({ rest }) {
      const read = readTypedNumber(rest);
      if ('problem' in read) return { problem: `${words.typed[read.problem]} ${words.costsNothing}` };
      return { value: { type: 'guess', value: read.value } };
    },
    refusal: (reason, { max }) =>
      reason === 'out-of-range' ? `${words.outOfRange(max)} ${words.costsNothing}` : undefined,
    news,
    describe: (view) => [`${words.status.level} ${view.level}. ${words.turn(view)}.`, question(view)],
    draw(view, last) {
      const { level, range, spares } = words.status;
      const facts = [
        [level, `${view.level}`],
        [range, words.range({ low: 1, high: view.max })],
        [spares, `${view.bank}`],
      ];
      return [
        `   ${facts.map(([name, value = '']) => `${name} ${paint.bold(value)}`).join('    ')}`,
        '',
        ...drawTracks(output, words, view),
        '',
        ...drawNumberLine(output, words, view),
        '',
        ...(last && !eventOf(last, 'level-complete') ? news(last) : []),
        eventOf(last, 'out-of-tries') ? '' : `🤖 ${paint.bold(question(view))}`,
        ...(last ? [] : [paint.dim(output.words.orders)]),
      ];
    },
    interlude(step) {
      const level = eventOf(step, 'level-complete');
      const solved = eventOf(step, 'track-solved');
      return level && solved && ['', ...tell(words, solved), ...levelScreen(output, words, level, step.before)];
    },
    hint: ({ guess }, { before }) => [
      `${words.bounds(before)} ${sizeOf(before) > 1 ? words.hint.nudge : words.hint.last}`,
      words.hint.middle(guess),
    ],
  };
}

export const cruncherTerminal: TerminalEntry<CruncherTypes> = {
  icon: '🤖',
  aliases: ['cruncher'],
  typing: typingText,
  open,
};
