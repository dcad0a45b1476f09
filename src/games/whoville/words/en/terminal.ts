import type { Catalogue } from '../../../../text/format.ts';
import { cast } from './cast.ts';

const bothRoles = {
  flags: {},
  label: 'Your move',
  winChance: 'Chance of winning',
  oneHouse: (verb: string) => `Which house? Type one number, like ${verb} 2.`,
  holding: (powerUp: string) => `You have a ${powerUp}.`,
};

const heistLines = {
  ...bothRoles,
  story: [
    `It is Christmas Eve, and all of ${cast.town} is asleep.`,
    `You are ${cast.thief}, and you want every present on the street.`,
    'You have 10 turns until morning. Do not wake anyone up!',
  ],
  about: 'Chance. Sneak off with every present!',
  verbs: { sneak: 'sneak', grab: 'grab', hide: 'hide', suit: 'suit', sack: 'sack' },
  typing: [
    'Type a move and a house, like sneak 2 or grab 1. Or type hide.',
    'With a power-up, type suit 2 or sack 1 3.',
  ],
  unknown: 'That is not a move. Try sneak 2, grab 2, hide or help.',
  twoHouses: 'The Double Sack needs two houses, like sack 1 3.',
  noise: (noise: number) => `noise ${noise}`,
  suspicion: 'Suspicion',
  turn: 'Turn',
  sneak: (faces: number, of: number) => `It works ${faces} times in ${of}. It adds the house’s noise.`,
};

const guardLines = {
  ...bothRoles,
  story: [
    `It is Christmas Eve, and ${cast.thief} is creeping into ${cast.town}.`,
    'You are on watch. His footprints show where he might go.',
    'Stop him 5 times in 10 rounds to save Christmas!',
  ],
  about: 'Chance. Follow the footprints!',
  verbs: { block: 'block', clue: 'clue', take: 'take', 'double-block': 'double' },
  typing: [
    'Type a house to block, like block 2.',
    'With a power-up, type clue 2 or block 1 3. After a stop, type take clue or take double.',
  ],
  unknown: 'That is not a move. Try block 2 or help.',
  whichReward: 'Type take clue or take double.',
  block: 'Block a house. More footprints, more chance.',
};

export type HeistTyping = typeof heistLines;
export type GuardTyping = typeof guardLines;
export const heist: Catalogue<HeistTyping> = () => heistLines;
export const guard: Catalogue<GuardTyping> = () => guardLines;
