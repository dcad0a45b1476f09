import { Session } from '../../src/engine/session.ts';
import { gameOf } from '../../src/games/rules.ts';
import type { School, TestClass } from './classroom.ts';

export type Corners = readonly (readonly [number, number])[];

export const RECTANGLE: Corners = [
  [2, 3],
  [8, 3],
  [8, 6],
  [2, 6],
];
const SQUARE: Corners = [
  [3, 3],
  [6, 3],
  [6, 6],
  [3, 6],
];
const TRIANGLE: Corners = [
  [1, 1],
  [7, 2],
  [4, 8],
];
const HEXAGON: Corners = [
  [3, 2],
  [6, 2],
  [8, 5],
  [6, 8],
  [3, 8],
  [1, 5],
];
const HEXAGON_WITH_FLAT_CORNER: Corners = [
  [2, 2],
  [5, 2],
  [8, 2],
  [9, 6],
  [5, 9],
  [1, 6],
];
const DIAMOND: Corners = [
  [5, 1],
  [7, 5],
  [5, 9],
  [3, 5],
];

function built(...shapes: Corners[]): Session {
  const session: Session = new Session(gameOf('geoboard-monkeys'), 'sample');
  for (const corners of shapes) {
    const move = { type: 'generate', monkeys: corners.map(([x, y]) => ({ x, y })) };
    if (!session.play(move).ok) throw new Error(`Refused: ${JSON.stringify(move)}`);
  }
  return session;
}

const LESSONS: Corners[][] = [
  [RECTANGLE, RECTANGLE, RECTANGLE],
  [SQUARE, TRIANGLE, HEXAGON],
  [SQUARE, TRIANGLE, HEXAGON_WITH_FLAT_CORNER],
  [SQUARE],
  [RECTANGLE, SQUARE, TRIANGLE],
  [SQUARE, TRIANGLE],
  [DIAMOND, SQUARE, TRIANGLE, HEXAGON],
  [SQUARE, TRIANGLE, HEXAGON],
  [SQUARE, TRIANGLE],
  [SQUARE, TRIANGLE, HEXAGON],
  [SQUARE],
];

export const NAMES =
  'Ana R.,Ana S.,Ben,Camila,Chidi,Dev,Elena,Ezra,Fatima,Finn,Grace,Hana,Idris,Isla,Jonah,José,Kai,Leila,Luca,Maya,Minh Anh,Noor,Olive,Omar,Priya,Quinn,Rosa,Sam,Theo,Zoë';

/** A made-up class in the middle of a Geoboard lesson. The first pupil is stuck, and the last two have not joined. */
export async function sampleClass(school: School, size = 30): Promise<TestClass> {
  const made = await school.makeClass('Class 4B', NAMES.split(',').slice(0, size));
  const assignment = { game: 'geoboard-monkeys', options: { difficulty: 'easy' } };
  await school.ask(made.key, 'PATCH', 'class', { assignment });
  for (const [index, pupil] of made.pupils.slice(0, -2).entries()) {
    await school.ask(pupil.card, 'GET', 'code');
    await school.upload(pupil, built(...(LESSONS[index % LESSONS.length] ?? [])));
  }
  return made;
}
