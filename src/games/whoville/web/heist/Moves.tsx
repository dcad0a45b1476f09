import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Flat } from '../../../../web/ui/Flat.tsx';
import {
  CAUGHT_AT,
  catchingSlices,
  DIE_FACES,
  housesWithPresents,
  type Preview,
  preview,
  SNEAK_FACES,
  TURNS,
} from '../../rules/heist/actions.ts';
import type { HeistAction, HeistView } from '../../rules/heist/types.ts';
import type { HeistWords } from '../../words/heist.ts';
import { Change } from '../art/Change.tsx';
import { Die } from '../art/Die.tsx';
import { hand } from '../art/Hand.tsx';
import { HouseShape } from '../art/House.tsx';
import { footprint, Present, Suit, TwinSacks } from '../art/props.tsx';
import { Snowman } from '../art/Snowman.tsx';
import { Art, At, Dot, times } from '../art/shapes.tsx';
import { Paw } from '../art/Thief.tsx';
import { MoveCard } from '../play/MoveCard.tsx';
import { Meter } from './Meter.tsx';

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

const DICE = '0 0 264 44';

/** The die's six faces, with a green bar under those that work. */
const sneakOdds = (
  <Art box="0 0 264 52" class="who-odds">
    <Flat box={DICE}>
      {times(DIE_FACES, (side) => (
        <svg key={side} x={side * 44} width="42" height="42" aria-hidden="true">
          <Die face={side + 1} works={side >= DIE_FACES - SNEAK_FACES} />
        </svg>
      ))}
    </Flat>
    <path d={`M260 48h-${SNEAK_FACES * 44 - 8}`} stroke="#23794b" stroke-width="7" />
  </Art>
);

/** Stands where Sneak and Grab will be, once a house is picked. */
const pickAHouse = (
  <div class="who-pick-first">
    <Art box="-260 -270 520 280">
      {[1, 2, 3].map((house) => (
        <At key={house} x={(house - 2) * 170} size={house === 2 ? 1 : 0.8}>
          <HouseShape number={house} />
        </At>
      ))}
    </Art>
    {hand}
  </div>
);

/** A card is dealt only once it can be used. */
function isDealt(kind: Kind, { powerUps, houses }: HeistView, chosen: readonly number[]): boolean {
  if (kind === 'sneak' || kind === 'grab') return chosen.length > 0;
  return kind === 'hide' || (powerUps.includes(kind) && (kind === 'suit' || housesWithPresents(houses).length > 1));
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
  const isFirstTurn = view.turnsLeft === TURNS;

  const cards = KINDS.filter((kind) => isDealt(kind, view, chosen)).map((kind) => {
    const move = moveOf(kind, chosen);
    const outlook = move && preview(view, move);
    const slices = move ? catchingSlices(view, move) : 0;
    const terms = outlook && [words.preview(outlook), ...(slices ? [screen.wheelRisk(slices)] : [])].join(' ');
    return { kind, move, outlook, slices, about: terms ?? words.actions[kind].about };
  });
  const pins = cards.flatMap(({ kind, outlook }) =>
    outlook && (kind !== 'hide' || outlook.cost) ? { kind, at: Math.min(outlook.suspicion, CAUGHT_AT) } : [],
  );
  const previewed =
    cards.find(({ kind }) => weighingOf(kind) === weighed) ?? cards.find(({ kind }) => kind === (advised ?? 'sneak'));

  function oddsOf(kind: Kind, move: HeistAction | undefined): JSX.Element | false {
    if (kind === 'sneak') return sneakOdds;
    if (kind === 'sack') return <small>{move?.type === 'sack' ? words.pair(...move.houses) : words.pickTwo}</small>;
    return kind !== 'hide' && <small>{screen.always}</small>;
  }

  return (
    <>
      <Meter
        words={words}
        now={view.suspicion}
        next={previewed?.outlook?.suspicion}
        pins={pins}
        isFirstTurn={isFirstTurn}
      />
      <fieldset class="who-moves" aria-label={words.yourMoves}>
        {chosen.length === 0 && pickAHouse}
        {cards.map(({ kind, move, outlook, slices, about }) => (
          <MoveCard
            key={kind}
            move={kind}
            name={words.actions[kind].name}
            about={about}
            picture={movePictures[kind]}
            kind={kind === 'suit' || kind === 'sack' ? 'power-up' : undefined}
            advised={kind === advised}
            onWeigh={(weighing) => setWeighed(weighing ? weighingOf(kind) : undefined)}
            onPress={() => (move ? onPlay(move) : onRefuse(chosen.length ? words.needTwo : screen.needHouse))}
          >
            {oddsOf(kind, move)}
            {outlook && (outlook.cost !== 0 || kind !== 'hide') && (
              <span class={`who-cost ${toneOf(outlook)}`}>
                <Change by={outlook.cost} />{' '}
                {outlook.caught ? screen.caught : !isFirstTurn && screen.makes(outlook.suspicion)}
              </span>
            )}
            {slices > 0 && <small class="who-risk">{screen.mindTheWheel}</small>}
            {isFirstTurn && kind === 'sneak' && !advised && hand}
          </MoveCard>
        ))}
      </fieldset>
    </>
  );
}
