import { challengeText } from '../../../text/catalogues.ts';
import './ending.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameTypes } from '../../../engine/game.ts';
import { whyUnranked } from '../../../play/ranking.ts';
import type { RunRecord } from '../../../play/record.ts';
import type { GameWords } from '../../../text/game-words.ts';
import { shellWords } from '../../platform/language.ts';
import { announce } from '../../ui/announce.ts';
import { laterWithWords } from '../../ui/later.tsx';
import { Segments } from '../../ui/Segments.tsx';
import type { EndingProps, Screens } from '../../ui/screens.ts';
import { HighScores } from '../scores/HighScores.tsx';

const ChallengeDialog = laterWithWords(
  challengeText,
  async () => (await import('./ChallengeDialog.tsx')).ChallengeDialog,
);

interface Props {
  screens: Screens;
  ending: EndingProps<GameTypes, GameWords>;
  record: RunRecord;
  onAgain(): void;
}

export function EndingCard({ screens, ending, record, onAgain }: Props): JSX.Element {
  const { summary, EndingExtras } = screens;
  const { words, result, options } = ending;
  const shell = shellWords();
  const { title, lines } = words.ending(result);
  const [showScores, setShowScores] = useState(false);
  const [challenging, setChallenging] = useState(false);
  const unranked = whyUnranked(record);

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
      {summary && (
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
        {summary && !showScores ? (
          <summary.Panel {...ending} />
        ) : (
          <>
            <h3>{shell.highScores.titleFor(words.difficulties[options.difficulty].name)}</h3>
            <HighScores game={record.run.game} difficulty={options.difficulty} lit={record.id} />
            {unranked && <p class="note">{shell.highScores.unranked[unranked]}</p>}
          </>
        )}
      </div>
      <div class="actions">
        {EndingExtras && <EndingExtras words={words} />}
        <button type="button" class="button" onClick={() => setChallenging(true)}>
          {shell.ending.challenge}
        </button>
        <button type="button" class="button primary" onClick={onAgain}>
          {shell.ending.playAgain}
        </button>
      </div>
      {challenging && <ChallengeDialog record={record} onClose={() => setChallenging(false)} />}
    </section>
  );
}
