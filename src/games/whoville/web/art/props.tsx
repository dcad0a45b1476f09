import type { JSX } from 'preact';
import { BLUE, CREAM, GOLD, GREEN, INK, RED, ROSE, SNOW, TEAL, type Tone, VIOLET, WHITE, WOOD } from './colors.ts';
import { At, Dot, Form, Line, Mirrored, type Place } from './shapes.tsx';

const wrappings: readonly Tone[] = [GREEN, RED, BLUE, GOLD, VIOLET, TEAL, ROSE];

/** A house's own present. It stands on 0, 0 and is about 54 tall. */
export function Present({ house, ...place }: Place & { house: number }): JSX.Element {
  const [paper, shade] = wrappings[house - 1] ?? RED;
  const ribbon = paper === GOLD[0] ? RED[0] : CREAM;
  return (
    <At {...place}>
      <rect x="-20" y="-32" width="40" height="32" rx="3" fill={paper} />
      <path d="M-20-28h40V-3q0 3-3 3h-4v-23h-33z" fill={shade} />
      <rect x="-24" y="-39" width="48" height="12" rx="3" fill={paper} />
      <path d="M-4-39h8V0h-8z" fill={ribbon} />
      <Line d="M0-40C-26-42-14-64 0-40 14-64 26-42 0-40" color={ribbon} />
    </At>
  );
}

const heap = [
  [-22, -92, -16],
  [22, -94, 14],
  [0, -110, -3],
  [-42, -98, -38],
  [44, -100, 36],
  [-22, -128, -18],
  [22, -130, 20],
] as const;

/** The sack, with these houses' presents heaped in it. It stands on 0, 0 and is about 130 wide. */
export function Sack({ stolen, ...place }: Place & { stolen: readonly number[] }): JSX.Element {
  return (
    <At {...place}>
      <Dot y={-104} r={44} ry={10} fill="#6b4326" />
      {heap
        .map(
          ([x, y, turn], index) =>
            stolen[index] && <Present key={x + y} house={stolen[index]} x={x} y={y} turn={turn} size={0.85} />,
        )
        .reverse()}
      <Form d="M-46-104q46 16 92 0L32-82C76-52 78 0 40 0h-80c-38 0-36-52 8-82z" tone={WOOD} depth={9}>
        <Line d="M-18-74l-8 16M2-72v14m18-16 8 14" color={WOOD[1]} width={3} />
        <Line d="M-42-52q-10 12-10 26" color="#e8bc85" width={6} />
      </Form>
      <Line d="M-33-82q33 10 66 0m-12 4 10 22" color={CREAM} width={6} />
      <path d="m8-38 26-4 4 24-26 4z" fill={TEAL[1]} stroke={CREAM} stroke-width="2" stroke-dasharray="3 5" />
    </At>
  );
}

/** The Santa Suit, centered on 0, 0 and about 100 wide. */
export function Suit(place: Place): JSX.Element {
  return (
    <At {...place}>
      <Mirrored>
        <Line d="M18-22Q34-16 40 4" color={RED[1]} width={17} />
        <Line d="m34 11 14-5" color={WHITE} width={9} />
      </Mirrored>
      <Form d="M-20-32h40l10 62h-60z" tone={RED} depth={5} />
      <Line d="M0-24v52m-28 2h56M-15-32 0-22l15-10" color={WHITE} width={9} />
      <path d="M-26 4h52l2 11h-56z" fill={INK} />
      <Line d="M-6 3H6v13H-6z" color={GOLD[0]} width={3} />
    </At>
  );
}

/** The Double Sack, centered on 0, 0 and about 110 wide. */
export function TwinSacks(place: Place): JSX.Element {
  return (
    <At {...place}>
      <Sack stolen={[3]} x={24} y={32} size={0.46} turn={8} />
      <Sack stolen={[2]} x={-22} y={36} size={0.5} turn={-6} />
    </At>
  );
}

/** A paw print, toes up, centered on 0, 0 and about 24 wide. It takes the color of the text. */
export const footprint: JSX.Element = (
  <g fill="currentColor">
    <path d="M0-2c6 0 11 12 4 13q-4-2-8 0C-11 10-6-2 0-2" />
    <Line d="M-9-3v1m6-7v2m6-2v2m6 4v1" color="currentColor" width={4.6} />
  </g>
);

/** A candy-striped barrier. It stands on 0, 0 and is about 120 wide. */
export function Barricade(place: Place): JSX.Element {
  return (
    <At {...place}>
      <Dot y={-2} r={60} ry={7} fill="#22223b26" />
      <Mirrored>
        <Line d="M32-3 42-62 52-3" color={WOOD[1]} width={7} />
        <Dot x={42} y={-70} r={12} fill="#ffe28a88" />
        <Dot x={42} y={-70} r={7} fill={GOLD[0]} />
      </Mirrored>
      {[-60, -34].map((y) => (
        <At key={y} y={y}>
          <Form d="M-56 0H56q5 9 0 18H-56q-5-9 0-18" tone={SNOW} depth={3}>
            <Line d="M-58 22l20-26m8 26 20-26m8 26 20-26m8 26 20-26m8 26 20-26" color={RED[0]} width={11} />
          </Form>
        </At>
      ))}
    </At>
  );
}

/** The Clue, centered on 0, 0 and about 70 wide. */
export function Lens(place: Place): JSX.Element {
  return (
    <At {...place}>
      <Line d="m12 10 20 20" color={WOOD[1]} width={11} />
      <circle cx="-6" cy="-8" r="23" fill={WHITE} stroke={GOLD[1]} stroke-width="7" />
      <At x={-6} y={-9} size={1.2}>
        {footprint}
      </At>
    </At>
  );
}
