import type { Catalogue } from '../../../../../text/format.ts';
import type { EstimateSentences } from '../../puzzles/estimate.ts';

export const estimate: Catalogue<EstimateSentences> = ({ number }) => ({
  about: {
    name: 'Estimate',
    can: 'Places a number about where it belongs on a line with no marks',
    atHome: 'Call the ends of a table 0 and 100. Take turns to put a spoon at a number, finding halfway first.',
  },
  mistakes: {},

  prompt: (value) => `Move the wagon to about ${number(value)}.`,
  onPaper: (value) => `Draw an arrow to where ${number(value)} goes.`,
  describe: ({ from, to }) => `A rail with no marks goes from ${number(from)} to ${number(to)}.`,
  wagon: 'The wagon’s place on the rail',
  moveFirst: 'Drag the wagon first, or use the arrow keys.',
  landmarks: ['the start', 'a quarter of the way', 'halfway', 'three quarters of the way', 'the end'],
  stops: (last, next) => [
    last,
    `just past ${last}`,
    `well past ${last}`,
    `between ${last} and ${next}`,
    `getting near ${next}`,
    `just before ${next}`,
  ],
  nudge: (value) => `What number is halfway? Start there to find ${number(value)}.`,
  parked: (answer, value) =>
    `You parked at ${number(answer)}. Go ${answer < value ? 'further on' : 'back'} to find ${number(value)}.`,
  spotOn: (value) => `Right on ${number(value)}! Perfect parking.`,
  close: (answer, value) => `You parked at ${number(answer)}. That is close to ${number(value)}!`,
  belongs: (value, place) => `Here is ${number(value)}: ${place}.`,
  halfway: (middle) => `Halfway along this rail is ${number(middle)}.`,
  leeway: (leeway) => `You can be up to ${number(leeway)} away, on either side.`,
});
