import type { Session } from '../../../engine/session.ts';
import { indented, table } from '../../../terminal/layout.ts';
import type { Output } from '../../../terminal/output.ts';
import { loadWords } from '../../../text/index.ts';
import { type Role, reviewOf } from '../rules/review.ts';
import { reviewText } from '../words/index.ts';
import type { RoleWords } from '../words/review.ts';

const BAR_CELLS = 25;

/** Choice or luck: how each turn moved the chance of winning. */
export async function review<T extends Role>(
  output: Output,
  session: Session<T>,
  role: RoleWords<T> & { reviewTitle: string },
  winChance: string,
): Promise<string[]> {
  const { paint, plain } = output;
  const words = await loadWords(output.locale, reviewText);
  const night = reviewOf(session.steps, session.result?.outcome ?? 'lost');
  const turns = words.turns[session.game.id as Role['id']];
  const change = (points: number): string =>
    (points === 0 ? paint.dim : points > 0 ? paint.green : paint.red)(words.change(points));
  const bar = (percent: number): string => {
    const cells = Math.round((percent / 100) * BAR_CELLS);
    return paint.cyan('█'.repeat(cells)) + paint.dim('·'.repeat(BAR_CELLS - cells));
  };
  const chart = plain
    ? night.turns.map(
        ({ turn, choice, luck, after }) =>
          `${turns.name(turn)}. ${words.choice}: ${change(choice)}. ${words.luck}: ${change(luck)}. ${winChance}: ${words.percent(after)}.`,
      )
    : table(
        [
          [turns.heading, words.choice, words.luck, '', winChance].map(paint.dim),
          [words.start, '', '', words.percent(night.before), bar(night.before)],
          ...night.turns.map(({ turn, choice, luck, after }) => [
            `${turn}`,
            change(choice),
            change(luck),
            words.percent(after),
            bar(after),
          ]),
        ],
        'rrrrl',
      );
  const { costliest } = night;
  const lesson = costliest && [
    paint.yellow(`${turns.costliest(costliest.turn)}.`),
    ...words.movesOf(costliest, role).map(words.plainly),
  ];
  return [
    `${paint.cyan(role.reviewTitle)} ${paint.bold(words.verdicts[night.verdict])}`,
    ...indented(chart),
    '',
    words.sum(night).join(' '),
    ...(lesson ?? []),
  ];
}
