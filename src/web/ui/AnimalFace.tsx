import type { JSX } from 'preact';
import type { Animal } from '../../players/player.ts';

const INK = '#22223b';
const WHITE = '#fff';
const CREAM = '#fff3dc';
const PINK = '#ff9fb2';
const BEAK = '#ff9d2e';

/** Faces are drawn about x = 0: each part is drawn twice, the second time flipped. */
type Part = (flip: number) => JSX.Element;

const shape =
  (fill: string, d: string): Part =>
  (flip) => <path d={d} fill={fill} transform={`scale(${flip} 1)`} />;
const oval =
  (fill: string, x: number, y: number, rx: number, ry = rx): Part =>
  (flip) => <ellipse cx={x * flip} cy={y} rx={rx} ry={ry} fill={fill} />;
const line =
  (d: string, stroke = INK): Part =>
  (flip) => <path d={d} fill="none" stroke={stroke} stroke-width="2.4" transform={`scale(${flip} 1)`} />;
/** The glint is on the same side of both eyes. */
const eye =
  (x: number, y: number, size = 5): Part =>
  (flip) => (
    <>
      <circle cx={x * flip} cy={y} r={size} fill={INK} />
      <circle cx={x * flip - size / 3} cy={y - size / 3} r={size / 2.8} fill={WHITE} />
    </>
  );
const cheek = (x: number, y: number): Part => oval(PINK, x, y, 5, 3);
const smile = (y: number): Part => line(`M0 ${y}q1 8 8 4`);

const faces: Record<Animal, { sky: string; parts: Part[] }> = {
  fox: {
    sky: '#bfe5ff',
    parts: [
      shape('#e2652a', 'M6-20Q18-37 31-38q7 15 1 34z'),
      shape('#6b3326', 'M16-19q5-9 12-11 3 9 0 19z'),
      shape('#f7893b', 'M-1-23q31 0 35 23l8 10Q26 34-1 37z'),
      shape(CREAM, 'M-1 17Q8 17 14 9t28 1Q26 34-1 37z'),
      eye(15, 2),
      cheek(25, 16),
      oval(INK, 0, 18, 5, 4),
      smile(21),
    ],
  },
  panda: {
    sky: '#aee3a4',
    parts: [
      oval(INK, 25, -22, 12),
      oval(WHITE, 0, 6, 37, 32),
      shape(INK, 'M7 0c2-13 18-10 21 4s-23 14-21-4'),
      oval(WHITE, 16, 2, 6),
      eye(15, 2, 4),
      cheek(26, 20),
      oval(INK, 0, 16, 6, 4),
      smile(19),
    ],
  },
  frog: {
    sky: '#ffe596',
    parts: [
      oval('#58b44f', 19, -17, 15),
      oval('#58b44f', 0, 9, 39, 28),
      shape('#c9ec9a', 'M-1 23q20 0 36-2Q24 37-1 37z'),
      oval(WHITE, 19, -17, 10),
      eye(18, -16, 6),
      cheek(29, 8),
      shape('#7a1f3d', 'M-1 12q12 0 21-4Q17 28-1 28z'),
      oval(PINK, 0, 24, 8, 4),
      oval('#23794b', 4, 2, 2),
    ],
  },
  owl: {
    sky: '#d5c6ff',
    parts: [
      shape('#96603c', 'M-1-25q19 0 32-10 4 9 0 17C47 14 26 39-1 39z'),
      oval('#f3d09b', 15, 0, 18),
      oval(WHITE, 15, 0, 12),
      eye(14, 0, 7),
      shape(BEAK, 'M-7 10q7-8 14 0L0 22z'),
      line('M3 28q4 5 8 0m4-4q4 4 7-1', '#f3d09b'),
    ],
  },
  tiger: {
    sky: '#93dfd6',
    parts: [
      oval('#ee8a22', 25, -22, 12),
      oval(CREAM, 25, -22, 6),
      oval('#ffa733', 0, 5, 37, 32),
      shape(INK, 'M-1-25l12 4-12 3v3l8 3-8 3zM37 0 25 5l12 3zm-1 13-10 2 7 6z'),
      oval(CREAM, 7, 22, 13, 12),
      eye(15, 0),
      shape('#c92a5f', 'M-7 12q7-4 14 0l-7 8z'),
      smile(20),
    ],
  },
  rabbit: {
    sky: '#ffb3cb',
    parts: [
      shape(WHITE, 'M4-5C-1-55 36-55 22-3z'),
      shape(PINK, 'M10-10c-3-34 16-34 7 0z'),
      oval(WHITE, 0, 15, 32, 26),
      eye(14, 10),
      cheek(22, 21),
      shape('#e7d9c4', 'M0 26h4v8H0z'),
      oval('#e8597f', 0, 18, 4, 3),
      smile(21),
    ],
  },
  penguin: {
    sky: '#8fd3f4',
    parts: [
      shape('#333a66', 'M-1-28q1-10 9-11l-3 11z'),
      oval('#333a66', 0, 4, 37, 35),
      shape(WHITE, 'M-1-3C8-26 30-14 31 10q-3 25-32 26z'),
      eye(14, 3),
      cheek(22, 15),
      shape(BEAK, 'M-10 13q10-10 20 0Q0 29-10 13'),
      line('M0 16l6-2', '#c9650f'),
    ],
  },
  koala: {
    sky: '#ffd3a1',
    parts: [
      oval('#8d97ad', 28, -14, 17),
      oval('#ffdfe4', 29, -13, 10),
      oval('#aab3c6', 0, 7, 33, 30),
      eye(17, 4, 4),
      cheek(22, 16),
      oval(INK, 0, 10, 8, 11),
      oval('#5d6284', 0, 4, 4, 2),
      line('M0 29q5 0 8-3'),
    ],
  },
};

export function AnimalFace({ animal, label }: { animal: Animal; label?: string }): JSX.Element {
  const { sky, parts } = faces[animal];
  return (
    <svg viewBox="-50 -50 100 100" role="img" aria-label={label} aria-hidden={!label} stroke-linecap="round">
      <circle r="50" fill={sky} />
      {parts.flatMap((part) => [part(1), part(-1)])}
    </svg>
  );
}
