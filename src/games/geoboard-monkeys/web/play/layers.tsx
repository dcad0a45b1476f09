import type { JSX } from 'preact';
import type { Figure } from '../../rules/figure.ts';
import type { Judgement } from '../../rules/judge.ts';
import { Layer } from '../art/draw.tsx';
import { PLOT } from '../board/spots.ts';
import { Beams, Forcefield, Sparkles } from '../figure/Forcefield.tsx';
import { Marks, quietFor } from '../figure/Marks.tsx';
import { labelsFor, Outline, SideLabels, UnitSquares } from '../figure/Sides.tsx';
import type { GeoboardWords } from '../words.ts';
import { type Attempt, joinMs, type Scene } from './attempt.ts';

/** What is drawn on the board, under the monkeys and over them. */
export interface Layers {
  under?: JSX.Element;
  over?: JSX.Element;
}

/** The shape so far, with its unit squares, while an area is asked for. */
export function areaLayers(figure: Figure): Layers {
  return {
    under: (
      <Layer box={PLOT}>
        <UnitSquares figure={figure} />
      </Layer>
    ),
  };
}

export function markedLayers(judgement: Judgement, words: GeoboardWords, won = false): Layers {
  const labels = labelsFor(judgement);
  return {
    under: won ? (
      <Forcefield figure={judgement} />
    ) : (
      <Layer box={PLOT} class="gm-marks">
        {judgement.mistake === 'wrong-area' && <UnitSquares figure={judgement} />}
        <Outline figure={judgement} labels={labels} />
      </Layer>
    ),
    over: (
      <>
        {won && <Sparkles sides={judgement.sides} />}
        <Layer box={PLOT} class="gm-marks">
          <Marks figure={judgement} quiet={quietFor(judgement)} />
          <SideLabels figure={judgement} labels={labels} words={words} />
        </Layer>
      </>
    ),
  };
}

/** How far an attempt's drawing has got. */
export type Stage = 'beams' | 'field' | 'marks';

export function stageOf(scene: Scene | undefined): Stage {
  if (scene === 'join' || scene === 'break') return 'beams';
  return scene === 'fill' || scene === 'puzzled' ? 'field' : 'marks';
}

export function attemptLayers({ judgement, prize }: Attempt, stage: Stage, words: GeoboardWords): Layers {
  if (stage === 'beams') return { under: <Beams sides={judgement.sides} ms={joinMs(judgement)} /> };
  const { under, over } = markedLayers(judgement, words, prize !== undefined);
  return stage === 'field' ? { under } : { under, over };
}
