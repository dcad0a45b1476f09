import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { shellWords } from '../../../../web/platform/language.ts';
import { Icon } from '../../../../web/ui/Icon.tsx';
import { figureOf } from '../../rules/figure.ts';
import { centerOf } from '../../rules/geometry.ts';
import { Clearing } from '../board/Clearing.tsx';
import type { Feeling } from '../board/feelings.ts';
import { Tool, UndoAndClear } from '../board/Tools.tsx';
import type { Attempt, Scene } from './attempt.ts';
import { stopAt } from './journey.ts';
import { areaLayers, attemptLayers, type Layers, missLayers, stageOf } from './layers.tsx';
import { demonstration, HintPointer } from './Pointers.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import { Sign } from './Sign.tsx';
import { Sky, treeOnScreen } from './Sky.tsx';
import { Talk } from './Talk.tsx';
import { type Props, useRound } from './useRound.ts';

function feelingAt(attempt: Attempt | undefined, scene: Scene | undefined): Feeling {
  if (attempt?.prize) return scene === 'fill' || scene === 'puzzled' ? 'afraid' : 'glad';
  return attempt?.taken ? 'afraid' : 'calm';
}

export function Play(props: Props): JSX.Element {
  const { view, words, steps, result, options } = props;
  const { screen } = words;
  const round = useRound(props);
  const { goal, hands, hint, attempt, scene, over, generate, askHint, goOn } = round;
  const { monkeys, drag } = hands;
  const hinted = hint.step;
  // A mistake is shown before it is said.
  const told = scene === 'join' || scene === 'break' || scene === 'act' ? undefined : attempt;
  const stop = stopAt(goal.round);
  const stage = stageOf(scene);
  const untouched = !hands.canClear && !hands.canUndo && steps.length === 0;

  const layers = useMemo((): Layers => {
    const marking = { words, wholeOnly: options.difficulty === 'easy' };
    if (hinted?.type === 'property' && monkeys.length >= 3)
      return missLayers({ judgement: hinted.judgement, goal, standing: monkeys }, marking);
    if (attempt && !hinted) return attemptLayers(attempt, stage, marking);
    const area = goal.area !== undefined && monkeys.length >= 3 ? areaLayers(figureOf(monkeys, goal.area)) : {};
    return { ...area, over: hinted ? <HintPointer step={hinted} /> : untouched ? demonstration : undefined };
  }, [attempt, stage, hinted, monkeys, words]);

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
      hour={stop.hour}
      {...layers}
      sign={<Sign goal={goal} words={words} />}
    >
      <Scoreboard
        words={words}
        round={goal.round}
        score={scene ? goal.score : view.score}
        monkeysLeft={snatched || over ? view.monkeysLeft : goal.monkeysLeft}
        showerFrom={showers ? treeOnScreen(showers, centerOf(attempt.judgement.outline)) : undefined}
      />
      <Sky stop={stop} attempt={told} scene={scene} plot={drag.plot} />
      <Talk {...props} round={round} told={told} />
      {over ? (
        <div key="over" class="gm-actions">
          <button type="button" class="button primary" data-once onClick={goOn}>
            {result ? screen.seeScore : screen.nextShape}
            <Icon name="right" />
          </button>
        </div>
      ) : (
        <div key="building" class="gm-actions">
          <Tool icon="hint" once onClick={askHint}>
            {shellWords().hint}
          </Tool>
          <UndoAndClear hands={hands} words={screen.board} />
          <button type="button" class="button primary" data-once onClick={generate}>
            {screen.generate}
          </button>
        </div>
      )}
    </Clearing>
  );
}
