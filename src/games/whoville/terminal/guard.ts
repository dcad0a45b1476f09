import type { Step } from '../../../engine/session.ts';
import type { TerminalEntry } from '../../../terminal/game.ts';
import { eventOf, type TerminalGame, type Typed } from '../../../terminal/game.ts';
import { indented } from '../../../terminal/layout.ts';
import type { Output } from '../../../terminal/output.ts';
import type { Reading } from '../../../terminal/prompter.ts';
import { numbersIn, onlyMatch } from '../../../terminal/typed.ts';
import { loadWords } from '../../../text/index.ts';
import { isOver, POWER_UPS, possibleFootprints, ROUNDS } from '../rules/guard/actions.ts';
import type { GuardAction, GuardTypes, GuardView } from '../rules/guard/types.ts';
import { sum } from '../rules/street.ts';
import type { GuardTyping } from '../words/en/terminal.ts';
import type { GuardWords } from '../words/guard.ts';
import { guardText, guardTypingText } from '../words/index.ts';
import { review } from './review.ts';
import { drawMenu, drawStreet, type Lot } from './street.ts';

const PRINTS_A_ROW = 4;

function readReward(own: GuardTyping, { powerUps }: GuardWords, text: string): Reading<GuardAction> {
  const names = Object.fromEntries(POWER_UPS.map((id) => [id, [id, own.verbs[id], powerUps[id].name]]));
  const named = onlyMatch(text.replace(/^(?:the|a|el|la|una?)\s+/i, ''), names);
  const powerUp = POWER_UPS.find((id) => id === named);
  return powerUp ? { value: { type: 'take', powerUp } } : { problem: own.whichReward };
}

function readAction(own: GuardTyping, game: GuardWords, { verb, rest }: Typed, view: GuardView): Reading<GuardAction> {
  const houses = numbersIn(rest);
  const [house = 0] = houses;
  if (verb === 'take') return readReward(own, game, rest);
  if (view.phase === 'reward' && houses.length === 0) return readReward(own, game, verb ?? rest);
  if (verb === 'clue') {
    return houses.length === 1 ? { value: { type: 'clue', house } } : { problem: own.oneHouse(own.verbs.clue) };
  }
  if (verb === 'double-block' && houses.length !== 2) return { problem: game.refusals['same-house'] };
  if (!verb && !/^(?:(?:house|casa)s? *)?[\d\s,#]+$/i.test(rest)) return { problem: own.unknown };
  if (houses.length === 0) return { problem: own.oneHouse(own.verbs.block) };
  return houses.length > 2 ? { problem: game.refusals['one-or-two-houses'] } : { value: { type: 'block', houses } };
}

/** While a reward waits, and after the end, the street still shows the round that was just played. */
function lotsOf({ paint }: Output, words: GuardWords, view: GuardView, last: Step<GuardTypes> | undefined): Lot[] {
  const possible = possibleFootprints(view);
  const blocked = eventOf(last, 'round-began') ? undefined : eventOf(last, 'blocked');
  const rows = Math.ceil(Math.max(...view.footprints) / PRINTS_A_ROW);
  return view.footprints.map((count, index) => {
    const chance = possible[index] ?? 0;
    const prints = (row: number): string =>
      '👣'.repeat(Math.max(0, Math.min(PRINTS_A_ROW, count - row * PRINTS_A_ROW)));
    const marks = [blocked?.houses.includes(index + 1) && '🚧', blocked?.target === index + 1 && '🎅'].filter(Boolean);
    const odds = words.chance(chance, sum(possible));
    return {
      inside: marks.join('') || (view.clue?.house === index + 1 ? '🔍' : '🎁'),
      ink: chance > 0 ? paint.blue : paint.dim,
      below: [...Array.from({ length: rows }, (_, row) => prints(row)), (chance > 0 ? paint.bold : paint.dim)(odds)],
    };
  });
}

function menu({ paint }: Output, own: GuardTyping, { powerUps }: GuardWords, view: GuardView): string[] {
  const { verbs } = own;
  const typed = { clue: `${verbs.clue} N`, 'double-block': `${verbs.block} N N` };
  const rows =
    view.phase === 'reward'
      ? POWER_UPS.filter((id) => !view.powerUps.includes(id)).map((id) => [
          `${verbs.take} ${verbs[id]}`,
          powerUps[id].about,
        ])
      : [
          [`${verbs.block} N`, own.block],
          ...(view.clue ? [] : view.powerUps).map((id) => [typed[id], powerUps[id].about]),
        ];
  return drawMenu(paint, rows);
}

async function open(output: Output): Promise<TerminalGame<GuardTypes>> {
  const words = await loadWords(output.locale, guardText);
  const { paint } = output;
  const own = await loadWords(output.locale, guardTypingText);
  const news = ({ events }: Step<GuardTypes>): string[] => events.flatMap((event) => words.event(event));
  /** What the last move's news would have said, for a game that has just begun or been resumed. */
  const reminders = ({ clue, gift }: GuardView): string[] => [
    ...(gift ? [words.gift(gift)] : []),
    ...(clue ? [words.clue(clue)] : []),
  ];
  const holding = (view: GuardView): string[] => view.powerUps.map((id) => own.holding(words.powerUps[id].name));
  const night = ({ stopped }: GuardView): string =>
    Array.from({ length: ROUNDS }, (_, round) => {
      if (round >= stopped.length) return paint.dim('·');
      return stopped[round] ? paint.green('✓') : paint.red('✗');
    }).join(' ');
  return {
    poster: '🌙 🏠 👣 🏠 🚧',
    read: (typed, view) => readAction(own, words, typed, view),
    news,
    describe(view) {
      if (view.phase === 'reward') return [words.reward, own.whichReward, ...holding(view)];
      const possible = possibleFootprints(view);
      const houses = view.footprints.map((count, index) => words.house(index + 1, count, count !== possible[index]));
      return [words.status(view).join(' '), ...houses, ...holding(view)];
    },
    draw: (view, last) => [
      ...drawStreet(lotsOf(output, words, view, last)),
      '',
      ...indented([`${night(view)}   ${words.status(view).join(' ')}`, holding(view).join(' ')]),
      ...(last ? news(last) : [...reminders(view), `${own.typing[0]}`, paint.dim(output.words.orders)]),
      ...(view.phase === 'reward' ? [paint.green(words.reward)] : []),
      '',
      ...(isOver(view) ? [] : indented(menu(output, own, words, view))),
    ],
    hint: (event, { before }) => words.hint(event, before),
    review: (session) => review(output, session, words, own.winChance),
  };
}

export const guardTerminal: TerminalEntry<GuardTypes> = {
  icon: '👣',
  aliases: ['guard', 'watch'],
  typing: guardTypingText,
  open,
};
