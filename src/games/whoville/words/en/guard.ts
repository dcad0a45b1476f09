import type { Catalogue, Format } from '../../../../text/format.ts';
import { ROUNDS, STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import { cast } from './cast.ts';
import { words as shared } from './shared.ts';

const TIMES = { one: '# time', other: '# times' };

const catalogue = (format: Format) => ({
  ...shared(format),
  name: cast.watch,
  story: ['Follow the footprints.', `Stop him ${STOPS_TO_WIN} times!`],
  help: [
    `Stop ${cast.thief} in at least 5 of the 10 rounds.`,
    'Each round has 10 footprints. He secretly follows one of them.',
    'A house with 4 footprints is his target 4 times in 10.',
    'Block a house. If he goes there, you stop him and earn a power-up.',
    'A Clue tells you if he is going to the house you point at, or a lower or higher number.',
    'A Double Block blocks two houses.',
    'You can use one power-up in a round.',
  ],
  refusals: {
    'no-such-house': 'There is no house with that number on this street.',
    'same-house': 'A Double Block needs two different houses.',
    'one-or-two-houses': 'Block one house, or two with a Double Block.',
    'no-clue': 'You do not have a Clue. Stop him to earn one.',
    'no-double-block': 'You do not have a Double Block. Block just one house.',
    'one-power-up-a-round': 'You used a Clue this round. Now block one house.',
    'take-reward-first': 'Take your power-up first.',
    'no-reward': 'There is no power-up to take. Stop him to earn one.',
    'already-held': 'You have that one already. Take the other.',
  },
  mistakes: {
    'unused-power-up': {
      name: 'Unused power-up',
      child: 'Use your power-up! A stop wins you another.',
      tip: 'Count the footprints covered with the power-up and without it. Point out that every stop earns one back.',
    },
    'unlikely-house': {
      name: 'Unlikely house',
      child: 'Each footprint that he could follow is one chance. Count them!',
      tip: 'Have them say each house’s chance aloud, such as “4 in 10”, before blocking. After a Clue, count again.',
    },
    'weaker-choice': {
      name: 'Weaker move',
      child: 'Compare your choices. Which one stops him most often?',
      tip: 'Try a Clue at two houses on paper. Add the biggest pile below, the pile there and the biggest pile above.',
    },
  },
  levels: (count: number) => format.plural(count, { one: '# stop', other: '# stops' }),
  nudges: {
    count: 'Count the footprints. He follows just one. Which house has the most?',
    'after-clue': 'Skip the houses that the Clue rules out. Which house that is left has the most footprints?',
    keep: 'Count the footprints. Would a power-up add much now, or more in another round?',
    clue: 'A Clue splits the street in three. Where can you point to keep the big piles of footprints apart?',
    'double-block': 'How many footprints can you cover with one house? How many with two?',
    take: 'Think about the next rounds. Which power-up will stop him more often?',
  },
  powerUps: {
    clue: { name: 'Clue', about: 'Point at a house. The Clue says “here”, “lower” or “higher”.' },
    'double-block': { name: 'Double Block', about: 'Block two houses at once.' },
  },
  blocks: {
    stopped: (target: number) => [
      `Stopped at house ${target}! He says he is only here to check the chimney.`,
      `Stopped at house ${target}! He bounces off and lands in the snow.`,
      `Stopped at house ${target}! He pretends to be a carol singer.`,
      `Stopped at house ${target}! He stomps off, and ${cast.dog} wags his tail.`,
    ],
    missed: (target: number) => [
      `He slips into house ${target} and takes a present. And a cookie.`,
      `He takes a present from house ${target}. He even wipes his feet.`,
      `He tiptoes out of house ${target} with a present on his head.`,
      `He takes a present from house ${target}. Ha! It is only socks.`,
    ],
  },
  moves: {
    block: (house: number) => `Block house ${house}`,
    double: (first: number, second: number) => `Block houses ${first} and ${second}`,
    clue: (house: number) => `Use the Clue at house ${house}`,
    take: (powerUp: string) => `Take the ${powerUp}`,
  },
  gifts: {
    new: (powerUp: string) => `A gift! ${cast.Neighbor} brings you a ${powerUp}.`,
    held: (powerUp: string) => `${cast.Neighbor} brings you a ${powerUp}, but you can only carry one.`,
  },
  clues: {
    here: (house: number) => `The Clue says: here! He is going to house ${house}.`,
    lower: (house: number) => `The Clue says: lower! His house number is lower than ${house}.`,
    higher: (house: number) => `The Clue says: higher! His house number is higher than ${house}.`,
  },
  odds: {
    never: 'This cannot stop him.',
    sure: 'This is sure to stop him.',
    some: (count: number, of: number) => `This stops him ${format.plural(count, TIMES)} in ${of}.`,
  },
  lucky: (count: number, of: number) => `Lucky! That works only ${format.plural(count, TIMES)} in ${of}.`,
  unlucky: (count: number, of: number) => `Bad luck! That works ${format.plural(count, TIMES)} in ${of}.`,
  prints: (house: number, count: number) =>
    `House ${house} has ${format.plural(count, { one: '# footprint', other: '# footprints' })}.`,
  ruledOut: 'The Clue rules it out.',
  stopsSoFar: {
    enough: (stops: number) => `You have ${stops} stops. That saves Christmas!`,
    short: (stops: number) => `You have ${stops} of the ${STOPS_TO_WIN} stops you need.`,
  },
  reward: 'You earned a power-up!',
  took: (powerUp: string) => `You take the ${powerUp}.`,
  stoppedHim: 'Stopped him!',
  wentTo: (house: number) => `He went to house ${house}.`,
  sunrise: 'The sun is up. Your watch is over!',
  tally: (stops: number) => `You stopped him in ${stops} of ${ROUNDS} rounds.`,
  endings: {
    saved: { title: 'Christmas was saved!', line: `${cast.Townsfolk} cheer for you!` },
    lost: { title: 'Christmas was not saved', line: `You needed ${STOPS_TO_WIN}.` },
  },
  screen: {
    round: (round: number) => `Round ${round} of ${ROUNDS}`,
    stops: (stops: number) => `Stops: ${stops}`,
    toGo: (count: number) => `${count} more to save Christmas`,
    safe: 'Christmas is safe!',
    tooLate: 'Save what you still can!',
    prompt: 'Where will he go?',
    roundsLeft: (count: number) => format.plural(count, { one: 'Last round!', other: '# rounds left!' }),
    stakes: { 'must-stop': 'You must stop him now!', 'one-more': 'One more stop saves Christmas!' },
    whyMissed: (covered: number, of: number) =>
      `You blocked ${covered} of the ${of} footprints. He followed one that was not blocked.`,
    halfBlock: (house: number) => `Block houses ${house} and …`,
    reminder: (powerUp: string) => `You can use your ${powerUp}.`,
    afterClue: 'Now block one house.',
    ask: (house: number) => `House ${house}`,
    putBack: 'Put it back',
    answers: { lower: 'Lower!', higher: 'Higher!', here: 'Here!' },
    cries: { stopped: 'Oof!', missed: 'Hee hee!' },
    bestStops: (stops: number) => `Most stops in one night: ${stops} of ${ROUNDS}`,
    endings: { saved: 'Christmas saved', lost: 'Christmas lost' },
  },
});

export type GuardSentences = ReturnType<typeof catalogue>;
export const words: Catalogue<GuardSentences> = catalogue;
