import type { TypesById } from '../../games/index.ts';
import type { Words } from '../../text/index.ts';
import type { Screens } from '../flow/screens.ts';

// Not written yet.
export const screens = {} as Screens<TypesById['geoboard-monkeys'], Words<'geoboard-monkeys'>>;
