import './play.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { wonRounds } from '../../../games/geoboard-monkeys/album.ts';
import { figureOf } from '../../../games/geoboard-monkeys/figure.ts';
import { centerOf } from '../../../games/geoboard-monkeys/geometry.ts';
import { Icon } from '../../controls/Icon.tsx';
import { shellWords } from '../../shell/language.ts';
import { Card } from '../board/Card.tsx';
import { Clearing } from '../board/Clearing.tsx';
import type { Feeling } from '../board/feelings.ts';
import { Tool, UndoAndClear } from '../board/Tools.tsx';
import type { Attempt, Scene } from './attempt.ts';
import { areaLayers, attemptLayers, type Layers, markedLayers, stageOf } from './layers.tsx';
import { demonstration, HintPointer } from './Pointers.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Sign } from './Sign.tsx';
import { Sky, treeOnScreen } from './Sky.tsx';
import { areaSoFar, type Props, useRound } from './useRound.ts';
import { Verdict } from './Verdict.tsx';

function feelingAt(attempt: Attempt | undefined, scene: Scene | undefined): Feeling {
  if (attempt?.prize) return scene === 'fill' || scene === 'puzzled' ? 'afraid' : 'glad';
  return attempt?.taken ? 'afraid' : 'calm';
}

export function Play(props: Props): JSX.Element {
  const { view, words, steps, result } = props;
  const { screen } = words;
  const { goal, hands, hint, attempt, scene, over, generate, askHint, goOn } = useRound(props);
  const { monkeys, drag, note } = hands;
  const [hinted] = hint.steps;
  // Nothing gives the verdict away until the beams have run.
  const told = scene === 'join' ? undefined : attempt;
  const stage = stageOf(scene);
  const untouched = !hands.canClear && !hands.canUndo && steps.length === 0;

  const layers = useMemo((): Layers => {
    if (hinted?.type === 'property' && monkeys.length >= 3) return markedLayers(hinted.judgement, words);
    if (attempt && !hinted) return attemptLayers(attempt, stage, words);
    const area = goal.area !== undefined && monkeys.length >= 3 ? areaLayers(figureOf(monkeys, goal.area)) : {};
    return { ...area, over: hinted ? <HintPointer step={hinted} /> : untouched ? demonstration : undefined };
  }, [attempt, stage, hinted, monkeys, words]);

  function talk(): JSX.Element {
    if (hinted && !note) {
      return (
        <Card key="hint" look="gm-hint">
          <p>
            <Icon name="hint" /> <b>{words.hint(hinted, view)}</b>
          </p>
          {hint.steps.length > 1 && <p class="note">{screen.moreHint}</p>}
        </Card>
      );
    }
    if (told) {
      const stars = told.prize ? (wonRounds(steps).at(-1)?.stars ?? 0) : 0;
      const lostBecause = result?.outcome === 'lost' ? words.ending(result).lines[0] : undefined;
      return <Verdict lostBecause={lostBecause} attempt={told} stars={stars} note={note} words={words} />;
    }
    const start = goal.pinned.length > 0 ? screen.pinnedCorners : screen.onePerCorner;
    return (
      <Card key="progress" look="gm-aside">
        {note ? (
          <p class="gm-note">{note}</p>
        ) : (
          <p>
            {hands.canClear ? screen.board.placedCount(monkeys.length) : untouched ? screen.board.howTo : start}{' '}
            <b>{areaSoFar(monkeys, goal, words)}</b>
          </p>
        )}
      </Card>
    );
  }

  const snatched = scene === 'grab' || scene === 'carry';
  const showers = scene === 'bananas' && attempt && drag.plot.current;
  return (
    <Clearing
      hands={hands}
      words={screen.board}
      scene={scene}
      feeling={feelingAt(hinted ? undefined : told, scene)}
      locked={over}
      bare={snatched ? attempt?.taken : undefined}
      under={layers.under}
      over={layers.over}
      sign={<Sign goal={goal} words={words} />}
    >
      <Scoreboard
        words={words}
        round={goal.round}
        score={scene ? goal.score : view.score}
        monkeysLeft={snatched ? view.monkeysLeft : goal.monkeysLeft}
        showerFrom={showers ? treeOnScreen(showers, centerOf(attempt.judgement.outline)) : undefined}
      />
      <div class="gm-talk">
        <Sky attempt={told} scene={scene} plot={drag.plot} />
        {talk()}
      </div>
      {over ? (
        <div key="over" class="gm-actions">
          <button type="button" class="button primary" onClick={goOn}>
            {result ? screen.seeScore : screen.nextShape}
            <Icon name="right" />
          </button>
        </div>
      ) : (
        <div key="building" class="gm-actions">
          <Tool icon="hint" onClick={askHint}>
            {shellWords().hint}
          </Tool>
          <UndoAndClear hands={hands} words={screen.board} />
          <button type="button" class="button primary" onClick={generate}>
            {screen.generate}
          </button>
        </div>
      )}
    </Clearing>
  );
}
