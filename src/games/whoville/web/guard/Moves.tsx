import type { JSX } from 'preact';
import { blockChance, legalActions } from '../../rules/guard/actions.ts';
import type { GuardAction, GuardPowerUp, GuardView } from '../../rules/guard/types.ts';
import type { GuardWords } from '../../words/guard.ts';
import { Barricade, Lens } from '../art/props.tsx';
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
  house: number;
  /** The other house of a Double Block. */
  second: number | undefined;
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

function blockCards(props: Props): JSX.Element[] {
  const { words, view, house, second, doubling, advised, onPlay, onDouble, onRefuse } = props;
  const { screen, powerUps } = words;

  function powerUpCard(powerUp: GuardPowerUp, move: GuardAction | undefined, terms: string[]): JSX.Element {
    const held = view.powerUps.includes(powerUp);
    const reason = held ? view.clue && ('one-power-up-a-round' as const) : (`no-${powerUp}` as const);
    const refusal = reason && words.refusals[reason];
    return (
      <MoveCard
        key={powerUp}
        move={powerUp}
        name={powerUps[powerUp].name}
        about={refusal ?? `${powerUps[powerUp].about} ${terms.join('. ')}.`}
        picture={pictures[powerUp]}
        kind={refusal ? 'missing' : 'power-up'}
        advised={powerUp === 'clue' && advised?.type === 'clue'}
        onPress={() => (refusal ? onRefuse(refusal) : move ? onPlay(move) : onDouble(true))}
      >
        {(refusal ? [held ? screen.nextRound : words.notFound] : terms).map((term) => (
          <small key={term}>{term}</small>
        ))}
      </MoveCard>
    );
  }

  const pair: [number, number] | undefined = second ? [Math.min(house, second), Math.max(house, second)] : undefined;
  const pairChance = blockChance(view, pair ?? []);
  const isPair = doubling && pair !== undefined;
  const block: GuardAction = { type: 'block', houses: isPair ? pair : [house] };
  const chance = blockChance(view, block.houses);
  const putBack = (
    <MoveCard
      key="double-block"
      move="double-block"
      name={screen.putBack}
      about={screen.justOne}
      picture={pictures['double-block']}
      kind="power-up"
      onPress={() => onDouble(false)}
    >
      <small>{screen.justOne}</small>
    </MoveCard>
  );
  return [
    <MoveCard
      key={mainKey(view)}
      move="block"
      name={words.move(block)}
      about={words.preview(chance)}
      picture={isPair ? pictures['double-block'] : barrier}
      kind="primary"
      advised={advised?.type === 'block'}
      onPress={() => onPlay(block)}
    >
      <small>{screen.stopsHim(chance.covered, chance.possible)}</small>
    </MoveCard>,
    powerUpCard('clue', { type: 'clue', house }, [screen.ask(house)]),
    isPair
      ? putBack
      : powerUpCard(
          'double-block',
          pair && { type: 'block', houses: pair },
          pair ? [words.pair(...pair), screen.stopsHim(pairChance.covered, pairChance.possible)] : [words.pickTwo],
        ),
  ];
}

export function Moves(props: Props): JSX.Element {
  return (
    <fieldset class="who-moves" aria-label={props.words.yourMoves} data-phase={props.view.phase}>
      {props.view.phase === 'reward' ? rewardCards(props) : blockCards(props)}
    </fieldset>
  );
}
