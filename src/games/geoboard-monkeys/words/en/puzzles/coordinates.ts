import type { Format } from '../../../../../text/format.ts';
import type { Hider, Picture } from '../../../puzzles/coordinates.ts';
import type { Point } from '../../../rules/board.ts';

const PICTURES: Record<Picture, string> = {
  tent: 'tent',
  flag: 'flag',
  kite: 'kite',
  boat: 'boat',
  letter: 'envelope',
};

const HIDERS: Record<Hider, string> = {
  toucan: 'A toucan',
  sloth: 'A sloth',
  frog: 'A frog',
  macaw: 'A macaw',
  jaguarCub: 'A jaguar cub',
  owl: 'An owl',
  snail: 'A snail',
  hummingbird: 'A hummingbird',
};

const sentences = ({ plural }: Format) => ({
  about: {
    name: 'Coordinates',
    can: 'Finds a point from its two coordinates, and slides a shape across a grid',
    canAt: {
      easy: 'Finds a point from its two coordinates',
      medium: 'Plots several points from their coordinates',
    },
    atHome: 'Hide a treasure on squared paper, and take turns to call out points: across first, then up.',
  },
  habits: {
    'swapped-x-y': 'Goes up by the first number and across by the second, the wrong way round.',
    'counted-from-one': 'Counts the starting point as 1, and so stops one short each way.',
  },
  mistakes: {
    'swapped-x-y': {
      name: 'Swapped across and up',
      child: 'Go across first, then up.',
      tip: 'Say “along the hall, then up the stairs” as they trace each point with a finger.',
    },
    'counted-from-one': {
      name: 'Counted from 1, not 0',
      child: 'Count the jumps, not the trees.',
      tip: 'Hop along floor tiles together. Say “zero” before the first hop, and count only the hops.',
    },
  },
  put: (count: number, places: string) =>
    plural(count, { one: `Put a monkey on ${places}`, other: `Put monkeys on ${places}` }),
  move: (picture: Picture, { x, y }: Point) => `Move the ${PICTURES[picture]} ${x} right and ${y} up`,
  onPaper: (places: string) => `Draw a dot at ${places}`,
  moveOnPaper: (move: string) => `${move}. Draw it there.`,
  drawn: (picture: Picture, places: string) => `The ${PICTURES[picture]} has corners at ${places}.`,
  nudge: 'Start at 0. The first number goes across. The second goes up.',
  nudgeMove: 'Pick one corner. Count its jumps right, then its jumps up.',
  found: ({ x, y }: Point) => `${x} across, then ${y} up. There it is!`,
  met: ({ x, y }: Point, hider: Hider) => `${x} across, then ${y} up. ${HIDERS[hider]} was hiding there!`,
  made: (picture: Picture) =>
    `Every monkey found its tree. Look, ${picture === 'letter' ? 'an' : 'a'} ${PICTURES[picture]}!`,
  slid: ({ x, y }: Point) => `Every corner jumped ${x} right and ${y} up.`,
  swapped: ({ x, y }: Point) => `You went ${x} across and ${y} up. The first number goes across.`,
  swappedMove: ({ x, y }: Point) => `You went ${x} right and ${y} up. That is the other way round.`,
  short: 'One jump short both ways! Count the jumps, not the trees.',
  went: ({ x, y }: Point) => `This monkey went ${x} across and ${y} up. Count again.`,
  wentMove: ({ x, y }: Point) =>
    `This corner went ${Math.abs(x)} ${x < 0 ? 'left' : 'right'} and ${Math.abs(y)} ${y < 0 ? 'down' : 'up'}. Count again.`,
  board: 'The trees are numbered from 0 to 10, across and up.',
  why: ['Coordinates say how far a tree is from the corner marked 0.', 'Count across first. Then count up.'],
  whyMove: ['Sliding a shape is called a translation.', 'It keeps its size, and it does not turn.'],
});

export type CoordinatesSentences = ReturnType<typeof sentences>;
export const coordinatesSentences: (format: Format) => CoordinatesSentences = sentences;
