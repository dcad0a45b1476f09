// Heaps of crates, boxes, packs and singles.
import type { JSX } from 'preact';
import type { Part, Unit } from '../../puzzles/place-value.ts';
import { CREAM, Line, steel, times } from '../art/paper.tsx';
import { goods } from './art/goods.tsx';
import { Appear, Arrive, Text } from './stage.tsx';

/** A pile is drawn no bigger than this, whatever number was typed. */
const MOST_DRAWN = 60;
const WIDTHS: Record<Unit, number> = { 1000: 40, 100: 38, 10: 24, 1: 25 };
const HEIGHTS: Record<Unit, number> = { 1000: 39, 100: 33, 10: 36, 1: 24 };

/** The room for a pile: the middle of its floor, and its size. */
export interface Room {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Place {
  x: number;
  y: number;
  scale: number;
}

/** Each thing's place, in rows from the floor up. Ten or more go in rows of five, so that the ten can be seen. */
export function placesIn({ count, unit }: Part, { x, y, width, height }: Room, biggest = 1.55): Place[] {
  const drawn = Math.min(count, MOST_DRAWN);
  const scaleFor = (across: number): number =>
    Math.min(biggest, width / (across * WIDTHS[unit]), height / (Math.ceil(drawn / across) * HEIGHTS[unit]));
  const choices = drawn > 25 ? [10] : drawn >= 10 ? [5] : [3, 4, 5, 2].map((across) => Math.min(across, drawn));
  const across = choices.reduce((best, each) => (scaleFor(each) > scaleFor(best) ? each : best));
  const scale = scaleFor(across);
  return times(drawn, (index) => ({
    x: x + ((index % across) - (across - 1) / 2) * WIDTHS[unit] * scale,
    y: y - (19 + Math.floor(index / across) * HEIGHTS[unit]) * scale,
    scale,
  }));
}

export function Good({ unit, x, y, scale }: Place & { unit: Unit }): JSX.Element {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{goods[unit]}</g>;
}

/** One of a kind is opened, and the ten inside it jump out. */
export function Unpacked({ unit, room, at }: { unit: Unit; room: Room; at: number }): JSX.Element {
  const { x, y, width, height } = room;
  const inside = (unit / 10) as Unit;
  const top = { x: x - 14, y: y - height + 20 };
  return (
    <Appear at={at}>
      <rect
        x={x - width / 2}
        y={y - height}
        width={width}
        height={height}
        rx="12"
        fill={CREAM}
        stroke={steel.base}
        stroke-width="2"
      />
      <Good unit={unit} {...top} scale={0.85} />
      <Text x={x + 20} y={top.y + 2} size={24}>
        =
      </Text>
      <Line d={`M${x - width / 2 + 10} ${top.y + 20}h${width - 20}`} color={steel.light} width={1.5} />
      {placesIn({ count: 10, unit: inside }, { x, y: y - 12, width: width - 10, height: height - 56 }).map(
        (place, index) => (
          <Arrive key={index} at={at + 0.2 + index * 0.05} takes={0.3} dx={top.x - place.x} dy={top.y - place.y}>
            <Appear at={at + 0.2 + index * 0.05}>
              <Good unit={inside} {...place} />
            </Appear>
          </Arrive>
        ),
      )}
    </Appear>
  );
}
