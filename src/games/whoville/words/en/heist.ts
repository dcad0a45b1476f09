import type { Catalogue, Format } from '../../../../text/format.ts';
import { CAUGHT_AT, DIE_FACES, SNEAK_FACES, TURNS } from '../../rules/heist/actions.ts';
import type { HeistView } from '../../rules/heist/types.ts';
import { WHEEL } from '../../rules/heist/wheel.ts';
import { cast } from './cast.ts';
import { words as shared } from './shared.ts';
import { wheelLines, wheelNames } from './wheel.ts';

const PRESENTS = { one: '# present', other: '# presents' };

const catalogue = (format: Format) => ({
  ...shared(format),
  name: cast.heist,
  story: ['Steal every present.', 'Wake no one!'],
  help: [
    'Steal every present in 10 turns. If the suspicion meter reaches 10, you are caught.',
    'Each house has a noise number. A light makes it 2 noisier for one turn.',
    'Sneak: roll 3, 4, 5 or 6 to take the present and add its noise. A miss adds nothing.',
    'Grab: it always works, but adds the noise and 2 more.',
    'Hide: suspicion goes down by 2.',
    'After your move, the wheel spins. It can help you or hurt you.',
    'A Santa Suit takes a present with no noise. A Double Sack takes two, for both noises and 2 more.',
  ],
  refusals: {
    'no-such-house': 'There is no house with that number on this street.',
    'empty-house': 'That house is empty. Pick one with a present.',
    'same-house': 'The Double Sack needs two different houses.',
    'no-suit': 'You do not have a Santa Suit. The wheel may give you one.',
    'no-sack': 'You do not have a Double Sack. The wheel may give you one.',
  },
  mistakes: {
    'unused-power-up': {
      name: 'Unused power-up',
      child: 'A power-up only helps when you use it!',
      tip: 'Ask what the power-up would save right now, in suspicion or in turns, and what it is being kept for.',
    },
    'too-risky': {
      name: 'Too risky',
      child: 'Keep more room on the meter, for your move and for the wheel.',
      tip: 'Before a move, work out the meter after it. Then count the slices of the wheel that would take it to 10.',
    },
    'too-careful': {
      name: 'Too careful',
      child: 'Turns run out too. It was time to hurry!',
      tip: 'Compare the turns left with the presents left. A sneak misses 1 time in 3: how many misses can be spared?',
    },
    'weaker-choice': {
      name: 'Weaker move',
      child: 'Compare what each move costs and what it gets you.',
      tip: 'Pick two moves and say what each leaves: suspicion, turns and presents. Which would they rather have?',
    },
  },
  levels: (count: number) => format.plural(count, { one: '# present stolen', other: '# presents stolen' }),
  nudges: {
    sneak: 'Count your turns and your presents. Is there time to roll the die and keep the meter low?',
    grab: 'A sneak misses 2 times in 6. Is there enough room on the meter to make sure?',
    hide: 'Look at the meter. The wheel can add 2 more. Can you spare a turn to calm things down?',
    suit: 'Look at what you are carrying. How could you take a present with no noise at all?',
    sack: 'Look at what you are carrying. How could you save a whole turn?',
    hopeless: 'Count your turns and your presents. Each present still scores 100.',
  },
  actions: {
    sneak: { name: 'Sneak', about: 'Roll 3, 4, 5 or 6 to take the present. It adds the house’s noise.' },
    grab: { name: 'Grab', about: 'It always works. It adds the house’s noise, and 2 more.' },
    hide: { name: 'Hide', about: 'Take nothing. Suspicion goes down by 2.' },
    suit: { name: 'Santa Suit', about: 'Take one present with no suspicion at all.' },
    sack: { name: 'Double Sack', about: 'Take two presents at once. It adds both noises, and 2 more.' },
  },
  wheelNames,
  wheelLines,
  onlyOne: (find: string) => `${find}, but you can only carry one.`,
  moves: {
    sneak: (house: number) => `Sneak into house ${house}`,
    grab: (house: number) => `Grab at house ${house}`,
    suit: (house: number) => `Wear the Santa Suit at house ${house}`,
    sack: (first: number, second: number) => `Use the Double Sack at houses ${first} and ${second}`,
  },
  deeds: {
    sneak: (house: number, roll: number) => `You roll a ${roll} and tiptoe out of house ${house} with the present!`,
    miss: (house: number, roll: number) => [
      `You roll a ${roll}. The window of house ${house} is stuck. No present!`,
      `You roll a ${roll}. A cat is guarding house ${house}. No present!`,
      `You roll a ${roll}. The chimney of house ${house} is too thin. No present!`,
    ],
    grab: (house: number) => `You dash into house ${house} and grab the present!`,
    suit: (house: number) => `Ho, ho, ho! You stroll out of house ${house} with the present.`,
    sack: (first: number, second: number) => `You scoop up the presents from houses ${first} and ${second}!`,
    hide: ['You hide behind a snowman.', 'You hide and pretend to be a snowman.', 'You hide and try not to giggle.'],
  },
  rolls: { hit: (roll: number) => `rolled ${roll}, got it`, miss: (roll: number) => `rolled ${roll}, missed` },
  meter: {
    stays: (at: number) => `Suspicion stays at ${at}.`,
    up: (to: number) => `Suspicion goes up to ${to}.`,
    upBy: (cost: number, to: number) => `Suspicion goes up ${cost}, to ${to}.`,
    down: (to: number) => `Suspicion goes down to ${to}.`,
  },
  odds: {
    sure: { works: 'It always works.', caught: 'You would be caught!' },
    roll: { works: `It works ${SNEAK_FACES} times in ${DIE_FACES}.`, caught: 'If it works, you are caught!' },
  },
  houses: {
    empty: (house: number) => `House ${house} is empty.`,
    dark: (house: number, noise: number) => `House ${house} has a present. Noise ${noise}.`,
    lit: (house: number, noise: number) => `House ${house} has a present. Noise ${noise}, with its light on.`,
  },
  noHaul: 'Stolen: nothing yet.',
  haul: (houses: readonly number[]) =>
    format.plural(houses.length, {
      one: `Stolen: the present from house ${houses[0]}.`,
      other: `Stolen: the presents from houses ${format.list(houses.map(String))}.`,
    }),
  endings: {
    stolen: {
      news: 'That was the last present. You got away!',
      title: 'You stole Christmas!',
      line: (presents: number, turns: number) =>
        `You took all ${presents} presents, with ${format.plural(turns, { one: '# turn', other: '# turns' })} to spare.`,
    },
    caught: {
      news: `Caught! ${cast.Townsfolk} are wide awake.`,
      title: 'Caught!',
      line: (presents: number) => `${cast.Townsfolk} found you with ${format.plural(presents, PRESENTS)}.`,
    },
    dawn: {
      news: 'The sun is up. You are out of turns!',
      title: 'Morning came!',
      line: (presents: number) => `You ran out of turns with ${format.plural(presents, PRESENTS)}.`,
    },
  },
  justInTime: (presents: number) => `You took all ${presents} presents, just in time.`,
  christmas: { saved: 'Christmas was saved.', lost: 'Christmas was not saved.' },
  status: ({ turn, turnsLeft, suspicion }: HeistView) => [
    `Turn ${turn} of ${TURNS}.`,
    format.plural(turnsLeft, { one: 'You have # turn left.', other: 'You have # turns left.' }),
    `Suspicion is ${suspicion}. You are caught at ${CAUGHT_AT}.`,
  ],
  screen: {
    turn: (turn: number) => `Turn ${turn} of ${TURNS}`,
    turnsLeft: (count: number) => format.plural(count, { one: '# turn left', other: '# turns left' }),
    light: (noise: number) => `Light +${noise}`,
    sack: (count: number) => `Stolen: ${count}`,
    suspicion: (value: number) => `Suspicion ${value}`,
    limit: `${CAUGHT_AT} = caught`,
    always: 'Always',
    makes: (total: number) => `makes ${total}`,
    caught: 'Caught!',
    mindTheWheel: 'Wheel danger!',
    wheelRisk: (slices: number) => `Then the wheel catches you ${slices} times in ${WHEEL.length}.`,
    teach: { house: 'Pick a house.', action: 'Noise wakes them!' },
    whyMissed: `A sneak needs 3, 4, 5 or 6. It misses ${DIE_FACES - SNEAK_FACES} times in ${DIE_FACES}. That is just luck.`,
    needHouse: 'Pick a house first.',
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
  },
});

export type HeistSentences = ReturnType<typeof catalogue>;
export const words: Catalogue<HeistSentences> = catalogue;
