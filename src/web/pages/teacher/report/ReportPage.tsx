import { gameIds } from '../../../../games/index.ts';
import { FEWEST_MEASURED } from '../../../../play/measure.ts';
import { reloadIfFileIsGone } from '../../../platform/offline.ts';
import './report.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Period, Report } from '../../../../classroom/answers.ts';
import { csvOf } from '../../../../classroom/csv.ts';
import { classTaskIn } from '../../../../classroom/requests.ts';
import type { GameId } from '../../../../games/rules.ts';
import { ask } from '../../../platform/http.ts';
import { readRoute } from '../../../platform/route.ts';
import { AttemptFigure } from '../attempts/AttemptFigure.tsx';
import { mistakeWords, useWords } from '../context.ts';
import { asShown, byName, HideNames } from '../names.tsx';
import { Button } from '../parts/buttons.tsx';
import { Select } from '../parts/fields.tsx';
import { Waiting } from '../parts/panels.tsx';
import { saveFile } from '../save-file.ts';
import { TaskLine } from '../task/TaskLine.tsx';
import type { Room } from '../useClass.ts';
import { useAnswer, useRequest } from '../useRequest.tsx';
import { useLessons } from './Lessons.tsx';
import { gamesPlayed, sheetOf } from './sheet.ts';
import { WorkTable } from './WorkTable.tsx';

/** Work can arrive from any time without changing the grid, so an open report is asked for again this often. */
const REFRESH_MS = 3000;

function Findings({ report }: { report: Report }): JSX.Element {
  const { report: words, games, numbered } = useWords();
  const pupils = asShown(report.pupils, numbered);
  const nameOf = (id: string): string => pupils.find((pupil) => pupil.id === id)?.name ?? '';
  const absent = pupils.filter((pupil) => Object.keys(pupil.games).length === 0);
  return (
    <>
      <section class="teach-stack">
        <h3>{words.mistakes}</h3>
        {report.mistakes.length === 0 && (
          <Waiting>
            <p>{absent.length === pupils.length ? words.nobodyYet : words.noMistakes}</p>
          </Waiting>
        )}
        <ol class="teach-mistakes">
          {report.mistakes.map(({ game, mistake, count, pupils: makers, example }) => (
            <li key={`${game} ${mistake}`}>
              <AttemptFigure attempt={example}>
                <h4>{mistakeWords(games, game, mistake).name}</h4>
                <p class="note">{words.howOften(games[game].name, count, makers.length)}</p>
                <p>
                  <b>{words.who}</b> {words.names(makers.map(({ id, count }) => words.times(nameOf(id), count)))}
                </p>
                <h5>{words.example(nameOf(example.pupil))}</h5>
              </AttemptFigure>
            </li>
          ))}
        </ol>
      </section>
      {pupils.length > 0 && (
        <section class="teach-stack teach-tight">
          <h3>{words.notPlayed}</h3>
          <p>{absent.length > 0 ? words.names(absent.map(({ name }) => name)) : words.allPlayed}</p>
        </section>
      )}
      {gamesPlayed(report).map((game) => (
        <WorkTable key={game} game={game} pupils={pupils} />
      ))}
    </>
  );
}

export function ReportPage({ room }: { room: Room }): JSX.Element {
  const { view, pupils, secret } = room;
  const all = useWords();
  const words = all.report;
  const { lessons } = useLessons(room);
  /** A number is a lesson's. */
  const [period, setPeriod] = useState<Period | number>(() => Number(readRoute().query.get('lesson')) || 'lesson');
  const periods = [
    ...(['lesson', 'all'] as const).map((value) => ({ value, name: words.periods[value] })),
    ...lessons.slice(1).map(({ number, startedAt }) => ({ value: number, name: all.lessons.dated(number, startedAt) })),
  ];
  const chosen = periods.find(({ value }) => value === period) ?? periods[0];
  const lesson = period === 'lesson' ? lessons[0] : lessons.find(({ number }) => number === period);
  const task = lesson && classTaskIn(lesson.task);
  const until = lessons.find(({ number }) => number - 1 === period)?.startedAt ?? view.server.now;
  const asked: Record<string, string> = typeof period === 'number' ? { lesson: String(period) } : { period };
  const [game, setGame] = useState<GameId>();
  async function load(): Promise<Report> {
    const fresh = await ask<Report>(
      secret,
      'GET',
      `class/report?${new URLSearchParams({ ...asked, ...(game && { game }) })}`,
    );
    const shown = new Map(pupils.map(({ id, name }) => [id, name]));
    return {
      ...fresh,
      pupils: byName(fresh.pupils.map((pupil) => ({ ...pupil, name: shown.get(pupil.id) ?? pupil.name }))),
    };
  }
  const { answer: report, problem } = useAnswer(load, [period, game, Math.floor(view.server.now / REFRESH_MS)]);
  const saving = useRequest();

  async function save(type: 'xlsx' | 'csv'): Promise<void> {
    const fresh = await load();
    const about = [view.name, chosen?.name, ...(game ? [all.games[game].name] : [])];
    const rows = sheetOf([...about, words.span(fresh.since, until)].join(' · '), fresh, all);
    // Excel follows the computer's region, whatever language the page is in.
    const file =
      type === 'csv'
        ? new Blob([csvOf(rows, navigator.language)], { type: 'text/csv' })
        : await (await import('./workbook.ts').catch(reloadIfFileIsGone)).workbookOf(all.tabs.report, rows);
    saveFile(about.join(' '), type, file);
  }

  return (
    <>
      <div class="teach-row teach-screen teach-report-tools">
        <Select<Period | number>
          label={words.period}
          choices={periods}
          value={chosen?.value ?? period}
          onChange={setPeriod}
        />
        <Select
          label={all.assign.game}
          choices={[
            { value: undefined, name: words.allGames },
            ...gameIds.map((value) => ({ value, name: all.games[value].name })),
          ]}
          value={game}
          onChange={setGame}
        />
        <HideNames />
        <div class="teach-row teach-grow teach-end">
          <Button onPress={() => saving.run(() => save('xlsx'))}>{words.workbook}</Button>
          <Button label={words.saveCsv} onPress={() => saving.run(() => save('csv'))}>
            {words.csv}
          </Button>
          <Button look="primary" onPress={() => print()}>
            {words.print}
          </Button>
        </div>
      </div>
      {problem}
      {saving.problem}
      {report && (
        <article class="card teach-panel teach-stack teach-report">
          <header>
            <h2>{words.title(view.name)}</h2>
            <p class="note">{words.span(report.since, until)}</p>
          </header>
          {task && <TaskLine task={task} />}
          <Findings report={report} />
          <p class="note">{words.fair(FEWEST_MEASURED)}</p>
        </article>
      )}
    </>
  );
}
