import type { JSX } from 'preact';
import { blockChance, legalActions, POWER_UPS } from '../../rules/guard/actions.ts';
import type { GuardAction, GuardPowerUp, GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { INK, WHITE } from '../art/colors.ts';
import { Barricade, footprint, Lens } from '../art/props.tsx';
import { Art, times } from '../art/shapes.tsx';
import { MoveCard } from '../play/MoveCard.tsx';

const barrier = <Barricade y={36} size={0.86} />;

const pictures: Record<GuardPowerUp, JSX.Element> = {
  clue: <Lens />,
  'double-block': (
    <>
      <Barricade x={-24} y={12} size={0.56} />
      <Barricade x={22} y={36} size={0.62} />
    </>
  ),
};

interface Props {
  words: GuardWords;
  view: GuardView;
  /** One house, or both of a Double Block. */
  houses: readonly number[];
  /** Whether the player has asked for a Double Block, and not yet played it. */
  doubling: boolean;
  advised: GuardAction | undefined;
  onPlay(move: GuardAction): void;
  onDouble(on: boolean): void;
  onRefuse(why: string): void;
}

/**
 * The main button is one element for a whole round, so a double press on Block cannot take the reward. A new round
 * has a new one, which sends the focus back to the street.
 */
function mainKey(view: GuardView): string {
  return `round ${view.round}`;
}

function rewardCards({ words, view, advised, onPlay }: Props): JSX.Element[] {
  const offers = legalActions(view).filter((move) => move.type === 'take');
  return offers.map((move, index) => (
    <MoveCard
      key={index ? 'other-reward' : mainKey(view)}
      move={move.powerUp}
      name={words.move(move)}
      about={words.powerUps[move.powerUp].about}
      picture={pictures[move.powerUp]}
      kind={index ? 'power-up' : 'primary'}
      advised={advised?.type === 'take' && advised.powerUp === move.powerUp}
      onPress={() => onPlay(move)}
    >
      <small>{words.powerUps[move.powerUp].about}</small>
    </MoveCard>
  ));
}

/** Every footprint that he could follow, with those that are blocked ringed. */
function Coverage({ covered, possible }: { covered: number; possible: number }): JSX.Element {
  return (
    <Art box={`-16 -16 ${possible * 27 + 5} 32`} class="who-coverage">
      {covered > 0 && <rect x="-15" y="-15" width={covered * 27 + 2} height="30" rx="15" fill={INK} />}
      {times(possible, (print) => (
        <g key={print} transform={`translate(${print * 27})`} style={{ color: print < covered ? WHITE : '#a8760f' }}>
          {footprint}
        </g>
      ))}
    </Art>
  );
}

/** A power-up's card is dealt only while it can be used. */
function blockCards({ words, view, houses, doubling, advised, onPlay, onDouble, onRefuse }: Props): JSX.Element[] {
  const { screen, powerUps } = words;
  const [house = 1] = houses;
  const isHalf = doubling && houses.length < 2;
  const block: GuardAction = { type: 'block', houses: [...houses].sort((a, b) => a - b) };
  const chance = blockChance(view, houses);
  const terms = { clue: screen.ask(house), 'double-block': doubling ? screen.putBack : words.pickTwo };
  return [
    <MoveCard
      key={mainKey(view)}
      move="block"
      name={isHalf ? screen.halfBlock(house) : words.move(block)}
      about={isHalf ? words.needTwo : words.preview(chance)}
      picture={doubling ? pictures['double-block'] : barrier}
      kind="primary"
      advised={advised?.type === 'block'}
      onPress={() => (isHalf ? onRefuse(words.needTwo) : onPlay(block))}
    >
      <Coverage {...chance} />
    </MoveCard>,
    ...POWER_UPS.filter((powerUp) => !view.clue && view.powerUps.includes(powerUp)).map((powerUp) => (
      <MoveCard
        key={powerUp}
        move={powerUp}
        name={powerUps[powerUp].name}
        about={`${powerUps[powerUp].about} ${terms[powerUp]}.`}
        picture={pictures[powerUp]}
        kind="power-up"
        pressed={powerUp === 'clue' ? undefined : doubling}
        advised={powerUp === 'clue' && advised?.type === 'clue'}
        onPress={() => (powerUp === 'clue' ? onPlay({ type: 'clue', house }) : onDouble(!doubling))}
      >
        <small>{terms[powerUp]}</small>
      </MoveCard>
    )),
  ];
}

export function Moves(props: Props): JSX.Element {
  return (
    <fieldset class="who-moves" aria-label={props.words.yourMoves} data-phase={props.view.phase}>
      {props.view.phase === 'reward' ? rewardCards(props) : blockCards(props)}
    </fieldset>
  );
}
