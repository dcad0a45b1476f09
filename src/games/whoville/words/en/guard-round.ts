import type { Format } from '../../../../text/format.ts';
import { ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import type {
  BlockedEvent,
  Clue,
  Gift,
  GuardAction,
  GuardEvent,
  GuardPowerUp,
  GuardView,
} from '../../rules/guard/types.ts';
import { oneOf } from '../../rules/telling.ts';
import { cast } from './cast.ts';

const powerUps: Record<GuardPowerUp, { name: string; about: string }> = {
  clue: { name: 'Clue', about: 'Point at a house. The Clue says “here”, “lower” or “higher”.' },
  'double-block': { name: 'Double Block', about: 'Block two houses at once.' },
};

function moveName(move: GuardAction): string {
  if (move.type === 'clue') return `Use the Clue at house ${move.house}`;
  if (move.type === 'take') return `Take the ${powerUps[move.powerUp].name}`;
  const [first, second] = move.houses;
  return second ? `Block houses ${first} and ${second}` : `Block house ${first}`;
}

function gift({ powerUp, alreadyHeld }: Gift): string {
  const { name } = powerUps[powerUp];
  return alreadyHeld
    ? `${cast.Neighbor} brings you a ${name}, but you can only carry one.`
    : `A gift! ${cast.Neighbor} brings you a ${name}.`;
}

function clue({ house, answer }: Clue): string {
  return answer === 'here'
    ? `The Clue says: here! He is going to house ${house}.`
    : `The Clue says: ${answer}! His house number is ${answer} than ${house}.`;
}

function blocked({ stopped, target, round, footprint }: BlockedEvent): string {
  const stops: [string, ...string[]] = [
    `Stopped at house ${target}! He says he is only here to check the chimney.`,
    `Stopped at house ${target}! He bounces off and lands in the snow.`,
    `Stopped at house ${target}! He pretends to be a carol singer.`,
    `Stopped at house ${target}! He stomps off, and ${cast.dog} wags his tail.`,
  ];
  const misses: [string, ...string[]] = [
    `He slips into house ${target} and takes a present. And a cookie.`,
    `He takes a present from house ${target}. He even wipes his feet.`,
    `He tiptoes out of house ${target} with a present on his head.`,
    `He takes a present from house ${target}. Ha! It is only socks.`,
  ];
  return oneOf(stopped ? stops : misses, round + target + footprint);
}

const catalogue = (format: Format) => {
  const prints = (count: number): string => format.plural(count, { one: '# footprint', other: '# footprints' });
  const times = (count: number): string => format.plural(count, { one: '# time', other: '# times' });
  const stopsSoFar = (stops: number): string =>
    stops >= STOPS_TO_WIN
      ? `You have ${stops} stops. That saves Christmas!`
      : `You have ${stops} of the ${STOPS_TO_WIN} stops you need.`;
  /** Says which part was luck, when the round went against the odds. */
  const luck = ({ stopped, covered, possible }: BlockedEvent): string[] => {
    if (stopped && 4 * covered <= possible) return [`Lucky! That works only ${times(covered)} in ${possible}.`];
    return !stopped && 2 * covered > possible ? [`Bad luck! That works ${times(covered)} in ${possible}.`] : [];
  };
  return {
    powerUps,
    /** An action as an order, with no full stop. */
    move: moveName,
    /** A block's chance, before it is made. */
    preview({ covered, possible }: { covered: number; possible: number }): string {
      if (covered === 0) return 'This cannot stop him.';
      return covered === possible ? 'This is sure to stop him.' : `This stops him ${times(covered)} in ${possible}.`;
    },
    house: (number: number, footprints: number, ruledOut: boolean): string =>
      `House ${number} has ${prints(footprints)}.${ruledOut ? ' The Clue rules it out.' : ''}`,
    status: ({ round, stops }: GuardView): string[] => [`Round ${round} of ${ROUNDS}.`, stopsSoFar(stops)],
    reward: 'You earned a power-up!',
    gift,
    clue,
    blocked,
    luck,
    /** All that an event has to say. Hints have their own words, and coaching waits for the review. */
    event(event: GuardEvent): string[] {
      switch (event.type) {
        case 'clue-answered':
          return [clue(event)];
        case 'blocked':
          return [blocked(event), ...luck(event)];
        case 'took':
          return [`You take the ${powerUps[event.powerUp].name}.`];
        case 'round-began':
          return event.gift ? [gift(event.gift)] : [];
        case 'ended':
          return ['The sun is up. Your watch is over!'];
        default:
          return [];
      }
    },
    /** A round in one short line, for the log. */
    log: ({ houses, covered, possible, stopped, target }: BlockedEvent): string =>
      `${moveName({ type: 'block', houses })}: ${covered} in ${possible}. ${stopped ? 'Stopped him!' : `He went to house ${target}.`}`,
  };
};

export type GuardRoundWords = ReturnType<typeof catalogue>;
export const guardRound: (format: Format) => GuardRoundWords = catalogue;
