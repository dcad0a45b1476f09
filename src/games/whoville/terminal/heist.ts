import type { Step } from '../../../engine/session.ts';
import type { TerminalEntry, TerminalGame, Typed } from '../../../terminal/game.ts';
import { indented, table } from '../../../terminal/layout.ts';
import type { Output } from '../../../terminal/output.ts';
import type { Reading } from '../../../terminal/prompter.ts';
import { numbersIn } from '../../../terminal/typed.ts';
import { loadWords } from '../../../text/index.ts';
import { CAUGHT_AT, DIE_FACES, endingOf, noiseOf, preview, SNEAK_FACES, TURNS } from '../rules/heist/actions.ts';
import type { HeistAction, HeistTypes, HeistView, House } from '../rules/heist/types.ts';
import type { HeistTyping } from '../words/en/terminal.ts';
import type { HeistWords } from '../words/heist.ts';
import { heistText, heistTypingText } from '../words/index.ts';
import { review } from './review.ts';
import { drawMenu, drawStreet, type Lot } from './street.ts';

const ICONS: Partial<Record<string, string>> = { acted: '🎲', spun: '🎡', ended: '🔔' };

function readAction(own: HeistTyping, { verb, rest }: Typed): Reading<HeistAction> {
  const numbers = numbersIn(rest);
  const [house = 0, second = 0] = numbers;
  if (verb === 'hide') return { value: { type: 'hide' } };
  if (verb === 'sack') {
    return numbers.length === 2 ? { value: { type: 'sack', houses: [house, second] } } : { problem: own.twoHouses };
  }
  if (verb !== 'sneak' && verb !== 'grab' && verb !== 'suit') return { problem: own.unknown };
  return numbers.length === 1 ? { value: { type: verb, house } } : { problem: own.oneHouse(own.verbs[verb]) };
}

function lotOf({ paint }: Output, own: HeistTyping, view: HeistView, house: House, number: number): Lot {
  if (!house.present) return { inside: '', ink: paint.dim, below: [''] };
  const { caught } = preview(view, { type: 'sneak', house: number });
  const noise = own.noise(noiseOf(house));
  return {
    inside: house.lit ? '🎁💡' : '🎁',
    ink: house.lit ? paint.yellow : paint.blue,
    below: [caught ? paint.red(`${noise}!`) : noise],
  };
}

function meters({ paint, words }: Output, own: HeistTyping, { suspicion, turn, turnsLeft }: HeistView): string[] {
  const filled = Math.min(suspicion, CAUGHT_AT);
  const ink = filled >= 8 ? paint.red : filled >= 5 ? paint.yellow : paint.green;
  const meter = ink('██'.repeat(filled)) + paint.dim('░░'.repeat(CAUGHT_AT - filled));
  const night = paint.dim('○ '.repeat(TURNS - turnsLeft)) + paint.cyan('● '.repeat(turnsLeft));
  return table(
    [
      [own.suspicion, meter, paint.bold(words.outOf(suspicion, CAUGHT_AT))],
      [own.turn, night, paint.bold(words.outOf(turn, TURNS))],
    ],
    'lll',
  );
}

function menu({ paint }: Output, own: HeistTyping, { actions }: HeistWords, { powerUps }: HeistView): string[] {
  const { verbs } = own;
  const rows = [
    [`${verbs.sneak} N`, own.sneak(SNEAK_FACES, DIE_FACES)],
    [`${verbs.grab} N`, actions.grab.about],
    [verbs.hide, actions.hide.about],
    ...powerUps.map((type) => [`${verbs[type]} ${type === 'sack' ? 'N N' : 'N'}`, actions[type].about]),
  ];
  return drawMenu(paint, rows);
}

async function open(output: Output): Promise<TerminalGame<HeistTypes>> {
  const words = await loadWords(output.locale, heistText);
  const own = await loadWords(output.locale, heistTypingText);
  const news = ({ events }: Step<HeistTypes>): string[] =>
    events
      .filter(({ type }) => ICONS[type])
      .map((event) => `${output.plain ? '' : `${ICONS[event.type]} `}${words.event(event).join(' ')}`);
  return {
    poster: '🎄 🏠 🎁 🏠 🎄',
    offers: (verb, { powerUps }) => (verb !== 'suit' && verb !== 'sack') || powerUps.includes(verb),
    read: (typed) => readAction(own, typed),
    news,
    describe: (view) => [
      words.status(view).join(' '),
      ...view.houses.map((house, index) => words.house(index + 1, house)),
      words.stolen(view.stolen),
      ...view.powerUps.map((type) => own.holding(words.actions[type].name)),
    ],
    draw: (view, last) => [
      ...drawStreet(view.houses.map((house, index) => lotOf(output, own, view, house, index + 1))),
      '',
      ...indented([...meters(output, own, view), words.stolen(view.stolen)]),
      '',
      ...(last ? news(last) : [`${own.typing[0]}`, output.paint.dim(output.words.orders)]),
      '',
      ...(endingOf(view) ? [] : indented(menu(output, own, words, view))),
    ],
    hint: (event) => words.hint(event),
    review: (session) => review(output, session, words, own.winChance),
  };
}

export const heistTerminal: TerminalEntry<HeistTypes> = {
  icon: '🎁',
  aliases: ['heist'],
  typing: heistTypingText,
  open,
};
