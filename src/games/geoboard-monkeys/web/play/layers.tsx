import type { JSX } from 'preact';
import type { Figure } from '../../rules/figure.ts';
import { Layer } from '../art/draw.tsx';
import { PLOT } from '../board/spots.ts';
import { Acted } from '../figure/Acted.tsx';
import { evidenceOf } from '../figure/evidence.ts';
import { Beams, Forcefield, Sparkles } from '../figure/Forcefield.tsx';
import { Marks, quietFor } from '../figure/Marks.tsx';
import { labelsFor, Outline, SideLabels, UnitSquares } from '../figure/Sides.tsx';
import type { GeoboardWords } from '../words.ts';
import { type Attempt, joinMs, type Scene } from './attempt.ts';

/** What is drawn on the board, under the monkeys and over them. */
export interface Layers {
  outline?: Figure['outline'];
  under?: JSX.Element;
  over?: JSX.Element;
}

/** The shape so far, with its unit squares, while an area is asked for. */
export function areaLayers(figure: Figure): Layers {
  return {
    outline: figure.outline,
    under: (
      <Layer box={PLOT}>
        <UnitSquares figure={figure} />
      </Layer>
    ),
  };
}

/** Quiets the trees, so that the mistake is all that is loud. */
const haze = <rect x="-38" y="-38" width="1076" height="1094" rx="20" fill="var(--ground, #f8ecc0)" opacity="0.55" />;

interface Marking {
  words: GeoboardWords;
  /** No length is written with a decimal point. */
  wholeOnly: boolean;
}

/** A shape that misses the goal, and the part of it that shows why. Only the marks that bear on that are drawn. */
export function missLayers(
  { judgement, goal, standing }: Pick<Attempt, 'judgement' | 'goal' | 'standing'>,
  marking: Marking,
): Layers {
  const evidence = evidenceOf(judgement, goal.area, standing);
  const measured = evidence?.type === 'lengths';
  return {
    outline: judgement.outline,
    under: (
      <Layer box={PLOT}>
        {haze}
        <Outline figure={judgement} labels={measured ? 'lengths' : 'count'} />
        {evidence?.type === 'area' && <UnitSquares figure={judgement} />}
      </Layer>
    ),
    over: (
      <>
        {evidence && <Acted figure={judgement} evidence={evidence} />}
        {(measured || judgement.verdict === 'special-case') && (
          <Layer box={PLOT}>
            <Marks figure={measured ? { ...judgement, rightAngles: [] } : judgement} quiet={quietFor(judgement)} />
            {measured && <SideLabels figure={judgement} labels="lengths" {...marking} />}
          </Layer>
        )}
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

export function attemptLayers(attempt: Attempt, stage: Stage, marking: Marking): Layers {
  const { judgement, prize } = attempt;
  const { outline, sides } = judgement;
  if (stage === 'beams') return { outline, under: <Beams sides={sides} ms={joinMs(judgement)} /> };
  if (!prize) return missLayers(attempt, marking);
  return {
    outline,
    under: <Forcefield figure={judgement} />,
    over:
      stage === 'field' ? undefined : (
        <>
          <Sparkles sides={sides} />
          <Layer box={PLOT}>
            <Marks figure={judgement} quiet={quietFor(judgement)} />
            <SideLabels figure={judgement} labels={labelsFor(judgement)} {...marking} />
          </Layer>
        </>
      ),
  };
}
