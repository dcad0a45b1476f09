import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { catchingSlices, type Preview, preview } from '../../rules/heist/actions.ts';
import type { HeistAction, HeistView } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Die } from '../art/Die.tsx';
import { footprint, Present, Suit, TwinSacks } from '../art/props.tsx';
import { Snowman } from '../art/Snowman.tsx';
import { At, Dot } from '../art/shapes.tsx';
import { signed } from '../art/signed.ts';
import { Paw } from '../art/Thief.tsx';
import { MoveCard } from '../play/MoveCard.tsx';
import { Cells, Meter } from './Meter.tsx';

type Kind = HeistAction['type'];

const KINDS: readonly Kind[] = ['sneak', 'grab', 'hide', 'suit', 'sack'];

export const movePictures: Record<Kind, JSX.Element> = {
  sneak: (
    <g style="color: #93402a">
      <At x={-40} y={14} turn={70} size={1.2}>
        {footprint}
      </At>
      <At x={-18} y={-14} turn={70} size={1.2}>
        {footprint}
      </At>
      <At x={2} y={-26} turn={10}>
        <svg width="54" height="54" aria-hidden="true">
          <Die face={5} works />
        </svg>
      </At>
    </g>
  ),
  grab: (
    <>
      <Present house={2} x={14} y={32} size={1.2} turn={10} />
      <Paw x={-26} y={6} size={1.3} turn={-8} />
    </>
  ),
  hide: (
    <>
      <Dot r={38} fill="#8f9ae0" />
      <Snowman y={37} size={0.31} />
    </>
  ),
  suit: <Suit size={0.95} />,
  sack: <TwinSacks />,
};

/** The move of this kind at the chosen houses, if enough are chosen. */
function moveOf(type: Kind, [house, second]: readonly number[]): HeistAction | undefined {
  if (type === 'hide') return { type };
  if (!house) return undefined;
  if (type !== 'sack') return { type, house };
  return second ? { type, houses: [Math.min(house, second), Math.max(house, second)] } : undefined;
}

function toneOf({ caught, cost }: Preview): string {
  if (caught) return 'who-fatal';
  return cost > 0 ? 'who-noisy' : 'who-calm';
}

function costOf(words: HeistWords['screen'], { caught, cost, suspicion }: Preview): string {
  if (caught) return words.caught(signed(cost));
  return cost ? words.cost(signed(cost), suspicion) : words.noCost(suspicion);
}

interface Props {
  words: HeistWords;
  view: HeistView;
  chosen: readonly number[];
  advised: Kind | undefined;
  onPlay(move: HeistAction): void;
  onRefuse(why: string): void;
}

/** The suspicion meter, and every move with what it would do to it. */
export function Moves({ words, view, chosen, advised, onPlay, onRefuse }: Props): JSX.Element {
  const { screen } = words;
  const [weighed, setWeighed] = useState<string>();
  // A string, so that the focus, following the pointer onto a card, draws nothing again.
  const weighingOf = (kind: Kind): string => `${view.turn} ${kind}`;

  const cards = KINDS.map((kind) => {
    const isPowerUp = kind === 'suit' || kind === 'sack';
    const missing = isPowerUp && !view.powerUps.includes(kind) && words.refusals[`no-${kind}`];
    const move = missing ? undefined : moveOf(kind, chosen);
    const outlook = move && preview(view, move);
    const slices = move ? catchingSlices(view, move) : 0;
    const terms = outlook && [words.preview(outlook), ...(slices ? [screen.wheelRisk(slices)] : [])].join(' ');
    return { kind, isPowerUp, missing, move, outlook, slices, about: missing || terms || words.actions[kind].about };
  });

  function oddsOf(kind: Kind, move: HeistAction | undefined): string {
    if (kind !== 'sack') return screen.odds[kind];
    return move?.type === 'sack' ? words.pair(...move.houses) : words.pickTwo;
  }

  const next = cards.find(({ kind }) => weighingOf(kind) === weighed)?.outlook;
  return (
    <>
      <Meter words={words} now={view.suspicion} next={next?.suspicion} />
      <fieldset class="who-moves" aria-label={words.yourMoves}>
        {cards.map(({ kind, isPowerUp, missing, move, outlook, slices, about }) => (
          <MoveCard
            key={kind}
            move={kind}
            name={words.actions[kind].name}
            about={about}
            picture={movePictures[kind]}
            kind={missing ? 'missing' : isPowerUp ? 'power-up' : undefined}
            advised={kind === advised}
            onWeigh={(weighing) => setWeighed(weighing ? weighingOf(kind) : undefined)}
            onPress={() =>
              move ? onPlay(move) : onRefuse(missing || (kind === 'sack' ? screen.needTwo : screen.needHouse))
            }
          >
            <small>{missing ? words.notFound : oddsOf(kind, move)}</small>
            {outlook && (
              <>
                <span class={`who-cost ${toneOf(outlook)}`}>{costOf(screen, outlook)}</span>
                {slices ? (
                  <small class="who-risk">{screen.mindTheWheel}</small>
                ) : (
                  <Cells now={view.suspicion} next={outlook.suspicion} />
                )}
              </>
            )}
            {!outlook && !missing && kind !== 'hide' && <span class="who-cost">{screen.usualCost[kind]}</span>}
          </MoveCard>
        ))}
      </fieldset>
    </>
  );
}
