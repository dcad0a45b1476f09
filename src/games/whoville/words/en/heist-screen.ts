import type { Format } from '../../../../text/format.ts';
import { CAUGHT_AT, DIE_FACES, HASTE_NOISE, SNEAK_FACES, TURNS } from '../../rules/heist/actions.ts';
import { WHEEL } from '../../rules/heist/wheel.ts';
import { streetScreen } from './street-screen.ts';

const catalogue = (format: Format) => ({
  ...streetScreen(format),
  turn: (turn: number) => `Turn ${turn} of ${TURNS}`,
  turnsLeft: (count: number) => format.plural(count, { one: '# turn left', other: '# turns left' }),
  noise: 'Noise',
  empty: 'Stolen',
  light: (noise: number) => `Light +${noise}`,
  sack: (count: number, total: number) => `Stolen: ${count} of ${total}`,
  suspicion: (value: number) => `Suspicion ${value}`,
  limit: `${CAUGHT_AT} = caught`,
  odds: {
    sneak: `Works ${SNEAK_FACES} in ${DIE_FACES}`,
    grab: 'Always works',
    hide: 'No present',
    suit: 'Always works',
  },
  /** What an action costs, until a house is picked. */
  usualCost: {
    sneak: '+ noise',
    grab: `+ noise + ${HASTE_NOISE}`,
    suit: 'No noise',
    sack: `+ noises + ${HASTE_NOISE}`,
  },
  cost: (change: string, to: number) => `${change} makes ${to}`,
  noCost: (at: number) => `Stays at ${at}`,
  caught: (change: string) => `${change}: caught!`,
  mindTheWheel: 'Wheel danger!',
  wheelRisk: (slices: number) => `Then the wheel catches you ${slices} times in ${WHEEL.length}.`,
  teach: {
    house: ['Press a house to pick it.', 'Taking its present adds its noise to the meter.'],
    action: ['Now press Sneak or Grab.', 'Sneak is quieter, but you must roll 3, 4, 5 or 6. Then the wheel spins!'],
  },
  needHouse: 'Press a house first. Then press your move.',
  needTwo: 'Press one house, then another. Then press Double Sack.',
  picked: (house: number) => `You picked house ${house}.`,
  cries: {
    quiet: 'Shh…',
    'who-hears': 'Huh?',
    'max-barks': 'Woof!',
    light: 'Click!',
    'present-falls': 'Crash!',
    trips: 'Whoa!',
    snow: 'Whoosh…',
    snore: 'Zzz…',
    'finds-suit': 'Ooh!',
    'finds-sack': 'Aha!',
  },
  wheel: {
    open: 'Count the wheel',
    about: `The wheel has ${WHEEL.length} equal slices. More slices means more chance.`,
    event: 'Event',
    slices: `Slices of ${WHEEL.length}`,
    suspicion: 'Suspicion',
    landed: 'Times it came up',
    spin: (count: number) => `Spin it ${format.number(count)} times`,
    invite: 'Which event will come up most? Spin and see. It does not change your game.',
    spins: (count: number) => `${format.number(count)} spins. Each black line shows what the slices predict.`,
    few: 'With a few spins, luck can put the bars far from the lines.',
    many: 'With many spins, the bars settle close to the lines.',
    count: (name: string, count: number) => `${name}: ${format.number(count)}.`,
  },
  eventsSeen: (count: number, total: number) => `Wheel events you have met: ${count} of ${total}`,
  endings: { stolen: 'Got away', caught: 'Caught', dawn: 'Sunrise' },
});

export type HeistScreenWords = ReturnType<typeof catalogue>;
/** What only the browser's screen says. */
export const heistScreen: (format: Format) => HeistScreenWords = catalogue;
