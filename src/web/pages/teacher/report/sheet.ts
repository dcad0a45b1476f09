import type { GameWork, Report } from '../../../../classroom/answers.ts';
import type { Cell } from '../../../../classroom/csv.ts';
import { gameIds } from '../../../../games/index.ts';
import type { GameId } from '../../../../games/rules.ts';
import { FEWEST_MEASURED } from '../../../../play/measure.ts';
import type { AllWords } from '../context.ts';

export function gamesPlayed({ pupils }: Report): GameId[] {
  return gameIds.filter((game) => pupils.some(({ games }) => games[game]));
}

export function commonestMistake({ mistakes }: GameWork): [id: string, count: number] | undefined {
  return Object.entries(mistakes).sort((a, b) => b[1] - a[1])[0];
}

/** Null until it rests on enough moves. */
export function skillOf({ skill, measured }: GameWork): number | null {
  return measured < FEWEST_MEASURED ? null : skill;
}

function percentOf(work: GameWork): Cell {
  const skill = skillOf(work);
  return skill === null ? null : Math.round(skill * 100);
}

/** Under the title, one row a pupil, and a group of columns for each game that anyone played. */
export function sheetOf(
  title: string,
  report: Report,
  { games, report: words, pupils: pupilWords }: AllWords,
): Cell[][] {
  const columns = gamesPlayed(report).flatMap((game) => {
    const measures: [string, (work: GameWork) => Cell][] = [
      [words.runs, (work) => work.runs],
      [words.attempts, (work) => work.attempts],
      [words.levels, (work) => work.levels],
      [words.hints, (work) => work.hints],
      [`${games[game].skill.name} (%)`, percentOf],
      [words.measured, (work) => work.measured],
      ...Object.entries(games[game].mistakes).map(([id, { name }]): (typeof measures)[number] => [
        name,
        (work) => work.mistakes[id] ?? 0,
      ]),
    ];
    return measures.map(([name, read]) => ({ game, heading: `${games[game].name}: ${name}`, read }));
  });
  return [
    [title],
    [pupilWords.name, pupilWords.schoolId, words.played, ...columns.map(({ heading }) => heading)],
    ...report.pupils.map((pupil) => [
      pupil.name,
      pupil.schoolId,
      Object.keys(pupil.games).length > 0 ? words.yes : words.no,
      ...columns.map(({ game, read }) => {
        const work = pupil.games[game];
        return work ? read(work) : null;
      }),
    ]),
  ];
}
