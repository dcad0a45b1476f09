import './acted.css';
import type { ComponentChildren, JSX } from 'preact';
import type { Point } from '../../rules/board.ts';
import type { Figure, Side } from '../../rules/figure.ts';
import { centerOf, distance, signedDoubleArea } from '../../rules/geometry.ts';
import { At, INK, Layer, Line, times } from '../art/draw.tsx';
import { along, heading, onTree, PLOT, pathThrough, sheetSpot } from '../board/spots.ts';
import type { Evidence, Rails } from './evidence.ts';
import { Mark } from './Marks.tsx';
import { crash, setSquare } from './props.tsx';
import { toneOf } from './Sides.tsx';

const WRONG = '#e0245e';
const VIOLET = '#5b3bd0';

type Pose = Point & { turn?: number };

interface PieceProps {
  at: Pose;
  /** Where it comes from. Without that it pops up in place. */
  from?: Pose;
  /** In seconds. */
  wait?: number;
  /** It grows along its length. */
  grows?: boolean;
  children: ComponentChildren;
}

/** A picture about the origin that moves to its place. Its place is its style, so with no motion it is simply there. */
function Piece({ at, from, wait = 0, grows, children }: PieceProps): JSX.Element {
  const start = from && `translate(${(from.x - at.x) * 100}%,${(at.y - from.y) * 100}%)rotate(${from.turn ?? 0}deg)`;
  const turned = `rotate(${at.turn ?? 0}deg)`;
  const style = { '--start': start ?? `${turned}${grows ? 'scaleX' : 'scale'}(0)`, '--wait': `${wait}s` };
  return (
    <span class="gm-at gm-piece" style={{ ...onTree(at), ...style, transform: turned }}>
      <Layer box="-50 -50 100 100">{children}</Layer>
    </span>
  );
}

/** A sheet of paper that hides none of the shape's corners, and its top left. */
function sheetFor({ outline }: Figure, wide: number, tall: number): [Point, JSX.Element] {
  const at = sheetSpot(outline, wide, tall);
  const paper = <rect x="-45" y="-45" width={wide * 100 + 90} height={tall * 100 + 90} rx="32" class="gm-sheet" />;
  return [
    at,
    <Piece key="sheet" at={at}>
      {paper}
    </Piece>,
  ];
}

/** Sides lift off and lie side by side. What sticks out past the shortest is ringed. */
function Lengths({ figure, sides }: { figure: Figure; sides: Side[] }): JSX.Element {
  const lengths = sides.map(({ from, to }) => distance(from, to));
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  const scale = Math.min(1, 9.2 / longest);
  const tall = (sides.length - 1) * 0.5;
  const [corner, sheet] = sheetFor(figure, longest * scale + 0.9, tall);
  const isEqual = shortest === longest;
  return (
    <>
      {sheet}
      <Piece at={{ x: corner.x + shortest * scale, y: corner.y }} wait={1.1}>
        <rect y="-24" width={(longest - shortest) * scale * 100 + 12} height={tall * 100 + 48} rx="10" fill="#ffd44d" />
        <Line d={`M9-28v${tall * 100 + 56}`} color={INK} width={4} />
        <At x={(longest - shortest) * scale * 100 + 72} y={tall * 50}>
          <Line d={`M-22-10h44m-44 20h44${isEqual ? '' : 'M12-28-12 28'}`} color={INK} width={8} />
        </At>
      </Piece>
      {sides.map((side, index) => {
        const [from, to] = side.from.x <= side.to.x ? [side.from, side.to] : [side.to, side.from];
        const bar = `M0 0h${distance(from, to) * 100}`;
        return (
          <Piece
            key={index}
            at={{ x: corner.x, y: corner.y - index * 0.5 }}
            from={{ ...from, turn: heading(from, to) }}
            wait={0.15 + index * 0.15}
          >
            <At size={scale}>
              <Line d={bar} color="#fff" width={26} />
              <path
                d={bar}
                class={`gm-side ${side.length.exact ? 'gm-units' : ''} ${toneOf(figure.sides, figure.sides.indexOf(side))}`}
              />
            </At>
          </Piece>
        );
      })}
    </>
  );
}

/** A set square swings into the corner. It fits, leaves a gap, or sticks out. */
function Angle({ corner, heading, degrees }: Extract<Evidence, { type: 'angle' }>): JSX.Element {
  const fits = Math.abs(degrees - 90) < 1e-6;
  const [x, y] = [Math.cos((degrees * Math.PI) / 180) * 250, Math.sin((degrees * Math.PI) / 180) * 250];
  const at = { ...corner, turn: heading };
  return (
    <>
      {!fits && (
        <Piece at={at} wait={1}>
          <path
            d={`M0 0V250A250 250 0 0 ${degrees > 90 ? 1 : 0} ${x} ${y}z`}
            fill={`${WRONG}cc`}
            stroke={WRONG}
            stroke-width="6"
          />
        </Piece>
      )}
      <Piece at={at} from={{ x: corner.x + 1.5, y: corner.y + 2, turn: heading - 110 }}>
        {setSquare}
      </Piece>
      {fits && (
        <Piece at={at} wait={1}>
          <Mark d="M44 0v44H0" color="#8dffb0" weight={1.3} />
        </Piece>
      )}
    </>
  );
}

/** Two sides run on. They crash, close in on each other, or stay as far apart as they were. */
function RunOn({ rays, meet, wait }: Rails & { wait: number }): JSX.Element {
  const [a, b] = rays;
  return (
    <>
      <Layer box={PLOT} class="gm-between">
        <path d={pathThrough([a.from, a.to, b.to, b.from])} fill="#ffc83d55" />
      </Layer>
      {rays.map(({ from, to }, index) => {
        const length = distance(from, to) * 100;
        return (
          <Piece key={index} at={{ ...from, turn: heading(from, to) }} grows wait={wait}>
            <Line d={`M0 0H${length}`} color="#fff" width={24} />
            <Line
              d={`M0 0H${length}${meet ? '' : 'm-26-24 26 24-26 24'}`}
              color={wait ? '#1b68c8' : WRONG}
              width={14}
            />
          </Piece>
        );
      })}
      {meet && (
        <Piece at={a.to} wait={wait + 0.7}>
          {crash}
        </Piece>
      )}
    </>
  );
}

/** A ruler slides along the side, and touches every monkey on it without turning. */
function Straight({ figure, side }: { figure: Figure; side: Side }): JSX.Element {
  const length = distance(side.from, side.to) * 100;
  const turn = heading(side.from, side.to);
  const marks = times(Math.floor(length / 25) + 1, (tick) => `M${tick * 25} 0v${tick % 4 ? 12 : 26}`).join('');
  const inward = signedDoubleArea(figure.outline) > 0 ? -1 : 1;
  return (
    <>
      <Piece at={{ ...side.from, turn }} from={{ ...along(side, -0.5, inward), turn }}>
        <g transform={`scale(1 ${inward})`}>
          <rect x="-30" width={length + 60} height="52" rx="8" fill="#ffc83de6" stroke="#8a5200" stroke-width="5" />
          <Line d={marks} color="#8a5200" width={4} />
        </g>
      </Piece>
      {figure.flat.map((point, index) => (
        <Piece key={index} at={point} wait={0.9}>
          <circle r="30" fill={WRONG} stroke="#fff" stroke-width="6" />
          <Line d="M-11-11 11 11M11-11-11 11" color="#fff" width={8} />
        </Piece>
      ))}
    </>
  );
}

/** Each monkey's corner is counted into a row of places. Some stay empty, or some corners find none. */
function Count({
  figure,
  corners,
  wanted,
}: {
  figure: Figure;
  corners: readonly Point[];
  wanted: number;
}): JSX.Element {
  const [start, sheet] = sheetFor(figure, (Math.max(wanted, corners.length) - 1) * 0.85, 0);
  const place = (index: number): Point => ({ x: start.x + index * 0.85, y: start.y });
  const badge = (index: number): JSX.Element => (
    <g class="gm-badge">
      <circle r="29" fill={index < wanted ? VIOLET : WRONG} />
      {index < wanted ? <text>{index + 1}</text> : <Line d="M-10-10 10 10M10-10-10 10" color="#fff" width={8} />}
    </g>
  );
  return (
    <>
      {sheet}
      <Piece at={start}>
        {times(wanted, (index) => (
          <g key={index} class="gm-slot" transform={`translate(${index * 85})`}>
            <circle r="33" />
            <text>{index + 1}</text>
          </g>
        ))}
      </Piece>
      {corners.map((corner, index) => [
        <Piece key="corner" at={corner} wait={(index * 0.9) / corners.length}>
          {badge(index)}
        </Piece>,
        <Piece key="counted" at={place(index)} from={corner} wait={(index * 0.9) / corners.length}>
          {badge(index)}
        </Piece>,
      ])}
    </>
  );
}

/** The shape's squares are laid into a tray that holds the area asked for, in rows of ten. */
function Area({ figure, built, wanted }: { figure: Figure; built: number; wanted: number }): JSX.Element {
  const most = Math.ceil(Math.max(built, wanted));
  const row = most > 40 ? 20 : 10;
  const [start, sheet] = sheetFor(figure, (Math.min(row, most) - 1) * 0.5, (Math.ceil(most / row) - 1) * 0.5);
  const tiles = (first: number, last: number): string =>
    times(Math.max(0, Math.ceil(last - first)), (count) => {
      const index = first + count;
      return `M${(index % row) * 50 - 20} ${Math.floor(index / row) * 50 - 20}v40h40${last - index < 1 ? '' : 'v-40'}z`;
    }).join('');
  return (
    <>
      {sheet}
      <Piece at={start}>
        <path d={tiles(0, wanted)} fill="none" stroke={WRONG} stroke-width="4" stroke-dasharray="7 8" />
      </Piece>
      <Piece at={start} from={centerOf(figure.outline)} wait={0.3}>
        <path d={tiles(0, Math.min(built, wanted))} fill="#8a68ee" stroke={VIOLET} stroke-width="5" />
        <path d={tiles(wanted, built)} fill="#ffc2d4" stroke={WRONG} stroke-width="5" />
        <Line
          d={tiles(wanted, Math.floor(built)).replaceAll('v40h40v-40z', 'l40 40m0-40-40 40')}
          color={WRONG}
          width={4}
        />
      </Piece>
    </>
  );
}

/** Acts a mistake out on the child's own figure, in under two seconds. It goes over the monkeys. */
export function Acted({ figure, evidence }: { figure: Figure; evidence: Evidence }): JSX.Element {
  return (
    <div class="gm-acted" data-evidence={evidence.type} aria-hidden="true">
      {evidence.type === 'count' && <Count figure={figure} {...evidence} />}
      {evidence.type === 'straight' && <Straight figure={figure} {...evidence} />}
      {evidence.type === 'rails' &&
        evidence.pairs.map((pair, index) => <RunOn key={index} {...pair} wait={index * 0.6} />)}
      {evidence.type === 'lengths' && <Lengths figure={figure} {...evidence} />}
      {evidence.type === 'angle' && <Angle {...evidence} />}
      {evidence.type === 'area' && <Area figure={figure} {...evidence} />}
    </div>
  );
}
