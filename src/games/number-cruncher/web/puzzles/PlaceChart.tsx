import type { JSX } from 'preact';
import type { Shown } from '../../../../text/trail-words.ts';
import { type Part, packed, totalOf, UNITS, type Unit } from '../../puzzles/place-value.ts';
import { berry, CREAM, gold, Line, STAR } from '../art/paper.tsx';
import { Good, placesIn, type Room, Unpacked } from './piles.tsx';
import { Appear, Arrive, Plate, Text, TONES, toneOf, Vanish, Worker } from './stage.tsx';

/** When the robot packs ten into one, when it starts on the lower shelf, and when it has done. */
const PACK_AT = 0.9;
const BUILD_AT = 1.5;
export const DONE_AT: number = 2.5;
const SHELVES = [128, 254] as const;

interface Props {
  parts: readonly Part[];
  shown: Shown<number>;
  width: number;
  /** Where each part was on the train. */
  wagons: readonly Room[];
  number(value: number): string;
}

/** The delivery is sorted into places on the top shelf. Beneath it the robot counts it up, or builds the child's number. */
export function PlaceChart({ parts, shown, width, wagons, number }: Props): JSX.Element {
  const { answer, correct, mistake } = shown;
  const total = totalOf(parts);
  const units = UNITS.slice(Math.max(total, answer) >= 1000 ? 0 : 1);
  const column = (width - 16) / units.length;
  const xOf = (unit: number): number => 8 + (units.indexOf(unit as Unit) + 0.5) * column;
  const roomOf = (unit: number, shelf: 0 | 1): Room => ({
    x: xOf(unit),
    y: SHELVES[shelf],
    width: column - 20,
    height: 92,
  });
  const inChart = (value: number): Part[] => packed(value).filter(({ unit }) => units.includes(unit));
  const heap = parts.find(({ count }) => count >= 10);
  const top = Math.max(...parts.map(({ unit }) => unit)) as Unit;
  const turnOf = (unit: Unit): number => BUILD_AT + (units.indexOf(unit) * (DONE_AT - BUILD_AT)) / units.length;

  function delivered(part: Part, wagon: number): JSX.Element[] {
    const { unit, count } = part;
    const from = placesIn(part, wagons[wagon] as Room);
    const gains = heap?.unit === unit / 10;
    const places = placesIn({ unit, count: count + Number(gains) }, roomOf(unit, 0), 1.1);
    const bigger = { x: xOf(unit * 10), y: SHELVES[0] - 40 };
    return places.map((place, index) => {
      const good = <Good unit={unit} {...place} />;
      const start = from[index];
      if (!start)
        return (
          <Appear key={index} at={PACK_AT + 0.45}>
            {good}
            <path
              d={STAR}
              transform={`translate(${place.x + 8} ${place.y - 15 * place.scale}) scale(.55)`}
              fill={gold.base}
              stroke={gold.shade}
              stroke-width="2"
            />
          </Appear>
        );
      const isPacked = part === heap && index < 10;
      return (
        <Arrive key={index} at={wagon * 0.08} takes={0.55} dx={start.x - place.x} dy={start.y - place.y}>
          {isPacked ? (
            <>
              <g opacity="0.25">{good}</g>
              <Vanish at={PACK_AT + 0.4}>
                <Arrive at={PACK_AT} takes={0.45} dx={place.x - bigger.x} dy={place.y - bigger.y}>
                  <Good unit={unit} {...bigger} scale={place.scale} />
                </Arrive>
              </Vanish>
            </>
          ) : (
            good
          )}
        </Arrive>
      );
    });
  }

  function below({ unit, count }: Part): JSX.Element {
    const x = xOf(unit);
    return (
      <g key={unit}>
        {correct ? (
          <Appear at={turnOf(unit)}>
            <Text
              x={x}
              y={200}
              size={Math.min(34, column / 3.9)}
            >{`${unit === units[0] ? '' : '+ '}${number(count * unit)}`}</Text>
          </Appear>
        ) : (
          placesIn({ unit, count }, roomOf(unit, 1), 1.1).map((place, index) => (
            <Appear key={index} at={turnOf(unit) + (0.25 * index) / Math.min(count, 60)}>
              <Good unit={unit} {...place} />
            </Appear>
          ))
        )}
        {(unit <= answer || unit === 1) && (
          <Appear at={turnOf(unit) + 0.1}>
            <Plate x={x} y={correct ? 262 : 278} size={correct ? 38 : 27} tone={toneOf(shown)}>{`${count}`}</Plate>
          </Appear>
        )}
      </g>
    );
  }

  return (
    <>
      <rect x="4" y="2" width={width - 8} height="146" rx="14" fill={CREAM} />
      <rect x="4" y="152" width={width - 8} height="148" rx="14" fill={correct ? '#e0f5e4' : '#ffe3ec'} />
      {units.map((unit, index) => (
        <g key={unit}>
          {index > 0 && <Line d={`M${8 + index * column} 12v126m0 24v128`} color="#cdbb94" width={1.5} />}
          <Plate x={xOf(unit)} y={18} size={15} tone="sign">
            {number(unit)}
          </Plate>
        </g>
      ))}
      <Line
        d={`M14 ${SHELVES[0] + 4}H${width - 14}${correct ? '' : `M14 ${SHELVES[1] + 4}H${width - 14}`}`}
        color="#c9884a"
        width={7}
      />
      {inChart(total)
        .filter(({ unit }) => unit < top && !parts.some((part) => part.unit === unit))
        .map(({ unit }) => (
          <Appear key={unit} at={PACK_AT}>
            <ellipse
              cx={xOf(unit)}
              cy="88"
              rx="22"
              ry="31"
              fill="none"
              stroke={correct ? TONES.right[0] : berry.shade}
              stroke-width="5"
              stroke-dasharray="9 6"
            />
          </Appear>
        ))}
      {heap && (
        <Appear at={PACK_AT}>
          <Line
            d={`M${xOf(heap.unit) - 26} 24q${26 - column / 2} -18 ${52 - column} 4m3-11-3 11 11 1`}
            color="#175f9c"
            width={3.5}
          />
        </Appear>
      )}
      {parts.map(delivered)}
      {inChart(answer).map(below)}
      {mistake === 'added-counts' && (
        <Unpacked unit={top} room={{ ...roomOf(top, 1), y: 292, height: 132 }} at={PACK_AT} />
      )}
      <Arrive at={BUILD_AT - 0.3} takes={DONE_AT - BUILD_AT + 0.3} dx={80 - width}>
        <Worker x={width - 40} y={300} size={70} />
      </Arrive>
    </>
  );
}
