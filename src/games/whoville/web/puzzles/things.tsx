import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import type { Thing } from '../../puzzles/sack.ts';
import { BLUE, GOLD, INK, RED, WHITE } from '../art/colors.ts';
import { Art, Line } from '../art/shapes.tsx';

const PARCEL = 'M-17-9h34v9h-2v17h-30V0h-2z';
const BOW = 'M0-10C-18-11-9-27 0-10 9-27 18-11 0-10';
const SOCK = 'M-4-19h17V5q0 6-5 9l-12 5C-15 22-21 10-11 5l7-4z';

/** Each is centered on 0, 0 and about 40 wide. Their outlines tell them apart, however small. */
export const pictures: Record<Thing, JSX.Element> = {
  present: (
    <>
      <path d={PARCEL} fill={RED[0]} />
      <path d="M-15 0h30v17h-5V3h-25z" fill={RED[1]} />
      <path d="M-3-9h6v26h-6z" fill={GOLD[0]} />
      <Line d={BOW} color={GOLD[1]} width={3.4} />
    </>
  ),
  sock: (
    <>
      <path d={SOCK} fill={BLUE[1]} />
      <path d="M-4-9h17v3H-4zm0 6h17v3H-4z" fill={WHITE} />
      <path d="M-11 5q8 4 7 14C-15 22-21 10-11 5M13 3v2q0 6-5 9Q1 5 13 3M-5-20h19v7H-5z" fill="#27468f" />
    </>
  ),
};

/** The same for paper: a present is dark, and a sock is pale. */
export const inkPictures: Record<Thing, JSX.Element> = {
  present: (
    <>
      <path d={PARCEL} fill={INK} />
      <Line d="M0-8v25M-15 0h30" color={WHITE} width={2} />
      <Line d={BOW} color={INK} width={3} />
    </>
  ),
  sock: <path d={`${SOCK}M-4-12h17`} fill={WHITE} stroke={INK} stroke-width="2.5" />,
};

/** What lies behind each thing on a wheel, in a row or in a pile. */
export const GROUNDS: Record<Thing, string> = { present: '#ffdf8e', sock: '#cfe2fb' };

const BOX = '-22 -22 44 44';

const iconOf = (thing: Thing): JSX.Element => (
  <Art box={BOX}>
    <Flat box={BOX}>{pictures[thing]}</Flat>
  </Art>
);

export const icons: Record<Thing, JSX.Element> = { present: iconOf('present'), sock: iconOf('sock') };
