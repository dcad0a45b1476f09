import type { Format } from '../../../../text/format.ts';
import { FOOTPRINTS, ROUNDS } from '../../rules/guard/actions.ts';
import { streetScreen } from './street-screen.ts';

const catalogue = (format: Format) => ({
  ...streetScreen(format),
  round: (round: number) => `Round ${round} of ${ROUNDS}`,
  stops: (stops: number) => `Stops: ${stops}`,
  toGo: (count: number) => (count > 0 ? `${count} more to save Christmas` : 'Christmas is safe!'),
  tooLate: 'Save what you still can!',
  teach: [
    `He will follow 1 of these ${FOOTPRINTS} footprints. Where is he likely to go?`,
    'Press a house to move your barrier. Then press Block.',
  ],
  prompt: 'New footprints! Which house will you block?',
  reminder: (powerUp: string) => `New footprints! You can use your ${powerUp}.`,
  afterClue: 'Now block one house.',
  ask: (house: number) => `Ask at house ${house}`,
  stopsHim: (count: number, total: number) => `Stops him ${count} in ${total}`,
  needTwo: 'Press a second house. Then press Block.',
  putBack: 'Put it back',
  justOne: 'Just 1 house',
  notFound: 'Stop him to earn it',
  nextRound: 'Save it for later',
  answers: { lower: 'Lower!', higher: 'Higher!', here: 'Here!' },
  cries: { stopped: 'Oof!', missed: 'Hee hee!' },
  bestStops: (stops: number) => `Most stops in one night: ${stops} of ${ROUNDS}`,
  endings: { saved: 'Christmas saved', lost: 'Christmas lost' },
});

export type GuardScreenWords = ReturnType<typeof catalogue>;
/** What only the browser's screen says. */
export const guardScreen: (format: Format) => GuardScreenWords = catalogue;
