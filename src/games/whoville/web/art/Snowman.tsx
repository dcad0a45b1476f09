import type { JSX } from 'preact';
import { INK, PLUM, RED, SNOW, WHITE, WOOD } from './colors.ts';
import { At, Dot, Form, Line, Mirrored, type Place } from './shapes.tsx';

/** The thief's hiding place, with a slit to see through. It stands on 0, 0 and is about 240 tall. */
export function Snowman(place: Place): JSX.Element {
  return (
    <At {...place}>
      <Mirrored>
        <Line d="m66-92 44-30m-16 11 2-20m-2 20 22 2" color={WOOD[1]} width={7} />
      </Mirrored>
      <Form d="M-60 0C-112-50-70-136 0-136S112-50 60 0z" tone={SNOW} depth={12} />
      <Form d="M0-232c104 0 104 122 0 122s-104-122 0-122" tone={SNOW} depth={10} />
      <Line d="M-52-120q52 24 104 0M-34-110l-8 44" color={RED[0]} width={19} />
      <Line d="M-32-186h72" color={PLUM[1]} width={38} />
      {[-22, 30].map((x) => (
        <At key={x} x={x} y={-186}>
          <Dot r={14} fill={WHITE} />
          <Dot x={5} r={8} fill={INK} />
        </At>
      ))}
      <path d="M4-166l56 12-56 10q-10-11 0-22" fill="#f78f3d" />
      <Line d="M6-76v1m0 30v1" color={INK} width={15} />
    </At>
  );
}
