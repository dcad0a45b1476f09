import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../../../web/ui/announce.ts';
import type { Part, PlaceValuePuzzle, Unit } from '../../puzzles/place-value.ts';
import { gold, INK, orange, steel, teal } from '../art/paper.tsx';
import { Flatbed, Track } from './art/Flatbed.tsx';
import { AnswerBox, Sheet } from './figure.tsx';
import { DONE_AT, PlaceChart } from './PlaceChart.tsx';
import { Good, placesIn, type Room, Unpacked } from './piles.tsx';
import { Appear, Arrive, counting, Hand, over, Plate, Stage, Text, takeOf } from './stage.tsx';
import { Controls, read, type TypedProps, type TypedScreen } from './typed.tsx';

const RAIL_Y = 236;
const PAINTS = [teal, orange, steel, gold];

/** Each kind's shape on paper. */
const OUTLINES: Record<Unit, Record<string, number>> = {
  1000: { x: -19, y: -17, width: 38, height: 36 },
  100: { x: -17, y: -11, width: 34, height: 29, rx: 3 },
  10: { x: -11, y: -15, width: 22, height: 33, rx: 6 },
  1: { x: -11, y: -4, width: 22, height: 22, rx: 11 },
};

function wagonsFor(parts: readonly Part[], width: number): Room[] {
  const each = Math.min(190, (width - 8) / parts.length);
  return parts.map((_, index) => ({
    x: width / 2 + (index - (parts.length - 1) / 2) * each,
    y: RAIL_Y - 30,
    width: each - 18,
    height: 128,
  }));
}

function Board({ puzzle, words, shown, hint, demonstrates }: TypedProps<PlaceValuePuzzle>): JSX.Element {
  const { parts } = puzzle;
  const say = words.placeValue;
  const [opened, open] = useState<Unit>();

  function draw(width: number): JSX.Element {
    const wagons = wagonsFor(parts, width);
    if (shown) return <PlaceChart key={takeOf(shown)} {...{ parts, shown, width, wagons }} number={words.number} />;
    const peeked = wagons[parts.findIndex(({ unit }) => unit === opened)];
    return (
      <>
        <Track from={4} to={width - 4} y={RAIL_Y} />
        <Arrive at={0} takes={0.5} dx={60}>
          {parts.map((part, index) => {
            const room = wagons[index] as Room;
            const { count, unit } = part;
            return (
              <g key={unit}>
                {placesIn(part, room).map((place, each) => (
                  <Good key={each} unit={unit} {...place} />
                ))}
                <g transform={`translate(${room.x} ${RAIL_Y}) scale(1.25)`}>
                  <Flatbed width={(room.width + 8) / 1.25} paint={PAINTS[index] ?? teal} />
                </g>
                <Plate x={room.x} y={274} size={Math.min(24, room.width / 5.6)}>
                  {say.goods(part)}
                </Plate>
                {hint && (
                  <Appear at={index * 0.15}>
                    <Plate x={room.x} y={52} size={Math.min(22, room.width / 5)} tone="ask">
                      {hint.step === 'answer' ? words.number(count * unit) : `${count} × ${words.number(unit)}`}
                    </Plate>
                  </Appear>
                )}
              </g>
            );
          })}
        </Arrive>
        {opened && peeked && <Unpacked key={opened} unit={opened} room={{ ...peeked, y: 124, height: 120 }} at={0} />}
        {demonstrates && !opened && (
          <Hand x={(wagons[parts.findIndex(({ unit }) => unit > 1)] as Room).x} y={RAIL_Y - 46} />
        )}
      </>
    );
  }

  function peek(unit: Unit): void {
    open(unit === opened ? undefined : unit);
    announce(say.holds(say.goods({ count: 1, unit }), say.goods({ count: 10, unit: (unit / 10) as Unit })));
  }

  const controls = (width: number): (JSX.Element | false)[] =>
    wagonsFor(parts, width).map((room, index) => {
      const part = parts[index] as Part;
      return (
        !shown &&
        part.unit > 1 && (
          <button
            key={part.unit}
            type="button"
            class="np-over"
            style={over(room.x - room.width / 2, 70, room.width, 222)}
            aria-label={say.unpack(say.goods(part))}
            aria-expanded={part.unit === opened}
            onClick={() => peek(part.unit)}
          />
        )
      );
    });

  return <Stage label={words.skills['place-value'].describe(puzzle)} draw={draw} controls={controls} />;
}

export const screen: TypedScreen<PlaceValuePuzzle> = {
  Board,
  Controls,
  read,
  show: (_, shown) => ({ ms: DONE_AT * 1000 + 200, sound: counting(shown, 4, DONE_AT - 1, DONE_AT) }),
  Figure({ puzzle, words, answer, marked }) {
    const { parts } = puzzle;
    const each = 316 / parts.length;
    return (
      <Sheet label={words.skills['place-value'].describe(puzzle)} height={196}>
        {parts.map((part, index) => {
          const { count, unit } = part;
          const x = 2 + (index + 0.5) * each;
          return (
            <g key={unit}>
              {placesIn(part, { x, y: 98, width: each - 10, height: 92 }, 0.9).map((place, good) => (
                <g key={good} transform={`translate(${place.x} ${place.y}) scale(${place.scale})`}>
                  <rect {...OUTLINES[unit]} fill="#fff" stroke={INK} stroke-width="2" />
                  <Text x={0} y={unit === 1 ? 7 : 2} size={unit === 1000 ? 14 : 16}>{`${unit}`}</Text>
                </g>
              ))}
              <path d={`M${x - each / 2 + 4} 101h${each - 8}`} stroke={INK} stroke-width="3" />
              <Text x={x} y={116} size={Math.min(19, each / 5.3)}>
                {words.placeValue.goods(part)}
              </Text>
              {marked && (
                <Text x={x} y={138} size={18}>
                  {words.number(count * unit)}
                </Text>
              )}
            </g>
          );
        })}
        <AnswerBox x={160} y={173} text={answer === undefined ? '' : words.number(answer)} />
      </Sheet>
    );
  },
};
