import type { Session } from '../../../engine/session.ts';
import './ending.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { GameTypes } from '../../../engine/game.ts';
import { hasHighScores, trailOf } from '../../../games/index.ts';
import { tableOf, topTen, whyUnranked } from '../../../play/ranking.ts';
import type { RunRecord } from '../../../play/record.ts';
import { challengeText } from '../../../text/catalogues.ts';
import type { GameWords } from '../../../text/game-words.ts';
import { shellWords } from '../../platform/language.ts';
import { players } from '../../platform/storage/players.ts';
import { runsOfGame } from '../../platform/storage/runs.ts';
import { announce } from '../../ui/announce.ts';
import { focusBest } from '../../ui/focus.ts';
import { later, laterWithWords } from '../../ui/later.tsx';
import { Segments } from '../../ui/Segments.tsx';
import type { EndingProps, Screens } from '../../ui/screens.ts';
import { useLoaded } from '../../ui/useLoaded.ts';
import { HighScores } from '../scores/HighScores.tsx';

const ChallengeDialog = laterWithWords(
  challengeText,
  async () => (await import('./ChallengeDialog.tsx')).ChallengeDialog,
);

const HandIn = later(async () => (await import('./HandIn.tsx')).HandIn);
const Practice = later(async () => (await import('../trail/Practice.tsx')).Practice);

interface Props {
  screens: Screens;
  ending: EndingProps<GameTypes, GameWords>;
  record: RunRecord;
  session: Session;
  /** A teacher has chosen the game, so nothing here leads to another. */
  settled: boolean;
  /** It came from a link, so it may be homework. */
  isLinked: boolean;
  onAgain(): void;
  onOnward(options: GameTypes['options']): void;
}

/** The top ten that this run belongs to. */
function OwnTable({ screens: { game }, ending: { words, options }, record }: Props): JSX.Element {
  const { highScores } = shellWords();
  const table = tableOf(game, options);
  const entries = useLoaded(async () => topTen(game, await runsOfGame(game.id), table), [players.value]);
  const unranked = whyUnranked(record);
  return (
    <>
      <h3>{highScores.titleFor(highScores.table(words.difficulties[table.difficulty].name, table.lastLevel))}</h3>
      {entries && <HighScores entries={entries} lit={record.id} />}
      {unranked && <p class="note">{highScores.unranked[unranked]}</p>}
    </>
  );
}

export function EndingCard(props: Props): JSX.Element {
  const { screens, ending, record, session, settled, isLinked, onAgain, onOnward } = props;
  const { summary, EndingExtras } = screens;
  const { words, result } = ending;
  const shell = shellWords();
  const { title, lines } = words.ending(result);
  const [showScores, setShowScores] = useState(false);
  const [challenging, setChallenging] = useState(false);
  const sets = trailOf(screens.game.id);
  const onward = settled ? undefined : screens.onward?.(ending);
  const isRanked = hasHighScores(screens.game.id);

  useLayoutEffect(focusBest, []);
  useEffect(() => announce(title, ...lines, `${shell.ending.score}: ${shell.number(result.score)}`), []);

  return (
    <section class={`card cover-card ending ${result.outcome}`} aria-labelledby="ending-title">
      <header data-read>
        <div>
          <h2 id="ending-title">{title}</h2>
          <p>{lines.join(' ')}</p>
        </div>
        <p class="ending-score">
          {shell.ending.score} <b>{shell.number(result.score)}</b>
        </p>
      </header>
      {summary && isRanked && (
        <Segments
          label={shell.ending.tabs}
          choices={[
            { value: false, name: summary.title(words) },
            { value: true, name: shell.highScores.title },
          ]}
          value={showScores}
          onChange={setShowScores}
        />
      )}
      <div class="ending-panel">
        {summary && !showScores ? <summary.Panel {...ending} /> : isRanked && <OwnTable {...props} />}
      </div>
      <div class="actions">
        {sets && <Practice sets={sets} player={record.player} session={session} />}
        {!settled && (isLinked ? <HandIn record={record} /> : EndingExtras && <EndingExtras words={words} />)}
        <button type="button" class="button" onClick={() => setChallenging(true)}>
          {shell.ending.challenge}
        </button>
        <button type="button" class={onward ? 'button' : 'button primary'} onClick={onAgain}>
          {shell.ending.playAgain}
        </button>
        {onward && (
          <button type="button" class="button primary" onClick={() => onOnward(onward.options)}>
            {onward.label}
          </button>
        )}
      </div>
      {challenging && <ChallengeDialog record={record} onClose={() => setChallenging(false)} />}
    </section>
  );
}
