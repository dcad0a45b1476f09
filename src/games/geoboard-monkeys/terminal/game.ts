import type { Session, Step } from '../../../engine/session.ts';
import type { TerminalEntry } from '../../../terminal/game.ts';
import { eventOf, type TerminalGame } from '../../../terminal/game.ts';
import { beside, COLUMNS, wrap } from '../../../terminal/layout.ts';
import type { Output } from '../../../terminal/output.ts';
import type { Reading } from '../../../terminal/prompter.ts';
import { loadWords } from '../../../text/index.ts';
import { type Point, without } from '../rules/board.ts';
import { hintSteps } from '../rules/hint-steps.ts';
import { cornerCounts } from '../rules/shapes.ts';
import type { GeoboardTypes } from '../rules/types.ts';
import { geoboardText, typingText } from '../words/index.ts';
import { drawForest, FOREST_WIDTH, type Scene } from './forest.ts';

type View = GeoboardTypes['view'];
type Move = GeoboardTypes['move'];

const PANEL_AT = FOREST_WIDTH + 2;
const NUMBER = /[-−]?\d+(?:\.\d+)?/g;

/** Reads `2,1 7,8`, `(2, 1) (7, 8)` and the like. Whether they are trees is for the rules to say. */
function readPoints(text: string): Point[] | undefined {
  const tidy = text.normalize('NFKC').replace(/\b(?:and|y|forcefield)\b|\.$/gi, ' ');
  if (/[^\s,;()[\]]/.test(tidy.replace(NUMBER, ''))) return undefined;
  const numbers = (tidy.match(NUMBER) ?? []).map((number) => Number(number.replace('−', '-')));
  // In `1,2,3 4` the pairs are not what they seem.
  const groups = tidy
    .replace(/\s*,\s*/g, ',')
    .split(/[\s;()[\]]+/)
    .map((group) => group.match(NUMBER)?.length ?? 0);
  if (numbers.length % 2 === 1 || (groups.some((size) => size > 1) && groups.some((size) => size % 2 === 1)))
    return undefined;
  return numbers.flatMap((x, index) => (index % 2 === 0 ? [{ x, y: numbers[index + 1] as number }] : []));
}

/** The pinned monkeys need not be typed, when they are just the corners that are missing. */
function withPinned(points: readonly Point[], { pinned, shape }: View): readonly Point[] {
  const all = [...without(pinned, points), ...points];
  return all.length === cornerCounts[shape] ? all : points;
}

/** The monkeys of this round's last try, or else the pinned ones. */
function lastTry({ steps, view }: Session<GeoboardTypes>): readonly Point[] {
  const step = steps.findLast(({ move }) => move.type === 'generate');
  const monkeys = step?.before.round === view.round ? step.move.monkeys : view.pinned;
  return monkeys.length <= view.monkeysLeft ? monkeys : view.pinned;
}

async function open(output: Output): Promise<TerminalGame<GeoboardTypes>> {
  const words = await loadWords(output.locale, geoboardText);
  const { paint } = output;
  const own = await loadWords(output.locale, typingText);

  function news(step: Step<GeoboardTypes>): string[] {
    const verdict = eventOf(step, 'verdict');
    if (!verdict) return [];
    const [won, taken] = [eventOf(step, 'round-won'), eventOf(step, 'monkey-taken')];
    const { title, lines } = words.explain(verdict, step.before);
    const outcome = won ? words.roundWon(won.bananas) : taken && words.monkeyTaken(taken.monkeysLeft);
    return [paint.bold(title), lines.join(' '), ...(outcome ? [inkOf(step)(outcome)] : [])];
  }
  function inkOf(step: Step<GeoboardTypes>): Scene['ink'] {
    if (eventOf(step, 'round-won')) return paint.cyan;
    return eventOf(step, 'monkey-taken') ? paint.red : paint.yellow;
  }
  const task = (view: View): string => paint.bold(`${words.prompt(view)}.`);
  const brief = (view: View): string[] => [
    words.definitions[view.shape],
    ...(view.pinned.length > 0 ? [words.pinned(view.pinned)] : []),
  ];
  const heading = (view: View): string[] => [
    paint.cyan(words.round(view.round)),
    `${'🐵'.repeat(view.monkeysLeft)} ${view.monkeysLeft}`,
  ];
  const picture = (scene: Scene, panel: readonly string[]): string[] =>
    beside(
      drawForest(paint, scene),
      panel.flatMap((line) => wrap(line, COLUMNS - PANEL_AT)),
      PANEL_AT,
    );
  const attempt = (step: Step<GeoboardTypes>, panel: readonly string[]): string[] =>
    picture({ pinned: step.before.pinned, outline: eventOf(step, 'verdict')?.outline ?? [], ink: inkOf(step) }, panel);
  const read = (type: Move['type'], text: string, view: View): Reading<Move> => {
    const points = readPoints(text);
    if (!points?.length) return { problem: own.notPoints };
    return {
      value: {
        type,
        monkeys: type === 'hint' ? [...without(view.pinned, points), ...points] : withPinned(points, view),
      },
    };
  };

  return {
    poster: '🌴 🐵 🦅 🐵 🌴',
    read: ({ rest }, view) => read('generate', rest, view),
    news,
    describe: (view) => [
      `${words.round(view.round)}. ${words.screen.monkeysLeft(view.monkeysLeft)}.`,
      task(view),
      ...brief(view),
    ],
    draw(view, last) {
      if (last && !eventOf(last, 'round-won')) return attempt(last, [...heading(view), task(view), '', ...news(last)]);
      const how = last ? [] : ['', `${own.typing[0]}`, '', paint.dim(output.words.orders)];
      return picture({ pinned: view.pinned, outline: [], ink: paint.dim }, [
        ...heading(view),
        '',
        task(view),
        '',
        ...brief(view),
        ...how,
      ]);
    },
    interlude: (step) =>
      eventOf(step, 'round-won') &&
      attempt(step, [...heading(step.before), '', ...news(step).flatMap((line) => [line, ''])]),
    hintMove: (rest, session) =>
      /\d/.test(rest) ? read('hint', rest, session.view) : { value: { type: 'hint', monkeys: lastTry(session) } },
    hint({ solution }, { move, before }) {
      const steps = hintSteps(move.monkeys, solution, before);
      if (steps[0]?.type === 'ready') return [own.solution(move.monkeys.map(words.point).join(' '))];
      return [...steps.map((step) => words.hint(step, before)), own.solution(solution.map(words.point).join(' '))];
    },
  };
}

export const geoboardTerminal: TerminalEntry<GeoboardTypes> = {
  icon: '🐵',
  aliases: ['monkeys'],
  typing: typingText,
  open,
};
