import type { Step } from '../../engine/session.ts';
import {
  CAUGHT_AT,
  DIE_FACES,
  endingOf,
  noiseOf,
  preview,
  SNEAK_FACES,
  TURNS,
} from '../../games/whoville/heist/actions.ts';
import type { HeistAction, HeistTypes, HeistView, House } from '../../games/whoville/heist/types.ts';
import type { HeistWords } from '../../text/en/grinch-heist.ts';
import { loadWords } from '../../text/index.ts';
import { indented, table } from '../layout.ts';
import type { Output } from '../output.ts';
import type { Reading } from '../prompter.ts';
import { numbersIn } from '../typed.ts';
import type { TerminalGame, Typed } from './game.ts';
import { review } from './review.ts';
import { drawStreet, type Lot } from './street.ts';

const ICONS: Partial<Record<string, string>> = { acted: '🎲', spun: '🎡', ended: '🔔' };

function readAction({ words }: Output, { verb, rest }: Typed): Reading<HeistAction> {
  const numbers = numbersIn(rest);
  const [house = 0, second = 0] = numbers;
  if (verb === 'hide') return { value: { type: 'hide' } };
  if (verb === 'sack') {
    return numbers.length === 2
      ? { value: { type: 'sack', houses: [house, second] } }
      : { problem: words.heist.twoHouses };
  }
  if (verb !== 'sneak' && verb !== 'grab' && verb !== 'suit') return { problem: words.heist.unknown };
  return numbers.length === 1
    ? { value: { type: verb, house } }
    : { problem: words.whoville.oneHouse(words.verbs[verb]) };
}

function lotOf({ paint, words }: Output, view: HeistView, house: House, number: number): Lot {
  if (!house.present) return { inside: '', ink: paint.dim, below: [''] };
  const { caught } = preview(view, { type: 'sneak', house: number });
  const noise = words.heist.noise(noiseOf(house));
  return {
    inside: house.lit ? '🎁💡' : '🎁',
    ink: house.lit ? paint.yellow : paint.blue,
    below: [caught ? paint.red(`${noise}!`) : noise],
  };
}

function meters({ paint, words }: Output, { suspicion, turn, turnsLeft }: HeistView): string[] {
  const filled = Math.min(suspicion, CAUGHT_AT);
  const ink = filled >= 8 ? paint.red : filled >= 5 ? paint.yellow : paint.green;
  const meter = ink('██'.repeat(filled)) + paint.dim('░░'.repeat(CAUGHT_AT - filled));
  const night = paint.dim('○ '.repeat(TURNS - turnsLeft)) + paint.cyan('● '.repeat(turnsLeft));
  return table(
    [
      [words.heist.suspicion, meter, paint.bold(words.outOf(suspicion, CAUGHT_AT))],
      [words.heist.turn, night, paint.bold(words.outOf(turn, TURNS))],
    ],
    'lll',
  );
}

function menu({ paint, words }: Output, { actions }: HeistWords, { powerUps }: HeistView): string[] {
  const { verbs, heist } = words;
  const rows = [
    [`${verbs.sneak} N`, heist.sneak(SNEAK_FACES, DIE_FACES)],
    [`${verbs.grab} N`, actions.grab.about],
    [verbs.hide, actions.hide.about],
    ...powerUps.map((type) => [`${verbs[type]} ${type === 'sack' ? 'N N' : 'N'}`, actions[type].about]),
  ];
  return table(
    rows.map(([typed = '', about = '']) => [paint.cyan(typed), paint.dim(about)]),
    'll',
  );
}

export async function grinchHeist(output: Output): Promise<TerminalGame<HeistTypes>> {
  const words = await loadWords(output.locale, 'grinch-heist');
  const news = ({ events }: Step<HeistTypes>): string[] =>
    events
      .filter(({ type }) => ICONS[type])
      .map((event) => `${output.plain ? '' : `${ICONS[event.type]} `}${words.event(event).join(' ')}`);
  return {
    poster: '🎄 🏠 🎁 🏠 🎄',
    verbs: ['sneak', 'grab', 'hide', 'suit', 'sack'],
    offers: (verb, { powerUps }) => (verb !== 'suit' && verb !== 'sack') || powerUps.includes(verb),
    typing: output.words.heist.typing,
    label: () => output.words.whoville.label,
    read: (typed) => readAction(output, typed),
    news,
    describe: (view) => [
      words.status(view).join(' '),
      ...view.houses.map((house, index) => words.house(index + 1, house)),
      words.stolen(view.stolen),
      ...view.powerUps.map((type) => output.words.whoville.holding(words.actions[type].name)),
    ],
    draw: (view, last) => [
      ...drawStreet(view.houses.map((house, index) => lotOf(output, view, house, index + 1))),
      '',
      ...indented([...meters(output, view), words.stolen(view.stolen)]),
      '',
      ...(last ? news(last) : [`${output.words.heist.typing[0]}`, output.paint.dim(output.words.orders)]),
      '',
      ...(endingOf(view) ? [] : indented(menu(output, words, view))),
    ],
    hint: (event) => words.hint(event),
    review: (session) => review(output, session, words),
  };
}
