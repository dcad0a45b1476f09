import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameId } from '../../../games/rules.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { Player } from '../../../players/player.ts';
import { type ProfileRow, profileOf } from '../../../players/profile.ts';
import type { PlayersWords } from '../../../text/en/players.ts';
import type { ProgressWords } from '../../../text/en/progress.ts';
import type { GameWords } from '../../../text/game-words.ts';
import { shellWords } from '../../platform/language.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { Emblem } from '../home/art/Emblem.tsx';
import { GameSection } from '../home/PlaygroundSheet.tsx';
import { type Replayed, replayAll } from './report.ts';
import { SkillChart } from './SkillChart.tsx';

export type Summary = Pick<GameWords, 'name' | 'difficulties' | 'levels'>;

const COLUMNS = ['played', 'latest', 'best'] as const;

interface TableProps {
  headings: PlayersWords['profile'];
  names: Summary['difficulties'];
  rows: readonly ProfileRow[];
}

function ProfileTable({ headings, names, rows }: TableProps): JSX.Element {
  return (
    <table class="progress-table">
      <thead>
        <tr>
          <th scope="col">{headings.difficulty}</th>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {headings[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.difficulty}>
            <th scope="row">{names[row.difficulty].name}</th>
            {COLUMNS.map((column) => (
              <td key={column}>{row[column] === undefined ? headings.noneYet : shellWords().number(row[column])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Advice({ words, replayed }: { words: ProgressWords['advice']; replayed: Replayed }): JSX.Element {
  const { commonest, points } = replayed;
  const mistake = commonest && replayed.words.mistakes[commonest.mistake];
  const isProven = points.length > 0;
  return (
    <div class="progress-advice" data-read>
      <div>
        <Emblem name="magnifier" />
        <h3>{words.commonest}</h3>
        <p>{mistake ? words.made(mistake.name, commonest.times) : words.none}</p>
      </div>
      <div>
        <Emblem name="bulb" />
        <h3>{words.toTry}</h3>
        <p>{mistake?.tip ?? (isProven ? words.explain : words.playOn)}</p>
      </div>
    </div>
  );
}

interface Props {
  words: ProgressWords;
  headings: PlayersWords['profile'];
  game: GameId;
  summary: Summary;
  player: Player;
  /** The player's runs of this game, oldest first. */
  played: readonly RunRecord[];
}

/** One game's part of the page. The profile shows at once; the rest follows when its runs have been replayed. */
export function GameProgress({ words, headings, game, summary, player, played }: Props): JSX.Element {
  const isShown = useRef(true);
  useEffect(
    () => () => {
      isShown.current = false;
    },
    [],
  );
  const rows = profileOf(played, game);
  const replayed = useLoaded(() => replayAll(game, played, () => isShown.current), [played]);
  const Keepsakes = replayed?.screens.Keepsakes;
  const skipped = replayed?.skipped ?? 0;

  return (
    <GameSection game={game} name={summary.name} about={replayed && summary.levels(replayed.levels)}>
      <div class="progress-game" aria-busy={!replayed}>
        <div class="progress-facts">
          <ProfileTable headings={headings} names={summary.difficulties} rows={rows} />
          {replayed?.sessions[0] && <Advice words={words.advice} replayed={replayed} />}
          {skipped > 0 && <p class="note">{words.skipped(skipped)}</p>}
        </div>
        {replayed ? (
          <div class="progress-skill" data-read>
            <h3>{replayed.words.skill.name}</h3>
            <p class="note">{replayed.words.skill.about}</p>
            <SkillChart
              words={words.chart}
              points={replayed.points}
              measured={replayed.measured}
              animal={player.animal}
            />
          </div>
        ) : (
          <p class="note">{words.replaying}</p>
        )}
        {Keepsakes && (
          <div class="progress-keepsakes">
            <Keepsakes words={replayed.words} runs={replayed.sessions} />
          </div>
        )}
      </div>
    </GameSection>
  );
}
