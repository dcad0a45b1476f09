// Shares, all drawn to one length: presents from the left, and socks from the right.
import './rows.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { type Claim, type Draws, winsIn } from '../../puzzles/luck.ts';
import { type Look, type Sack, sackOf, type Thing, totalOf } from '../../puzzles/sack.ts';
import type { SackSentences } from '../../words/en/puzzles/sack.ts';
import { Art, At, times } from '../art/shapes.tsx';
import { inOrder } from './spots.ts';
import { GROUNDS, icons, pictures } from './things.tsx';

const KINDS = ['present', 'sock'] as const;
/** A longer row is drawn as two bars. */
const MOST_CELLS = 30;
const CELL = 44;
/** A pile is at least this many times as long as it is tall. */
const LENGTH = 6;

const percent = (share: number): string => `${100 * share}%`;

interface Ruled {
  /** The share at which a line is ruled across. */
  line?: number;
}

const Rule = ({ line }: Ruled): JSX.Element | null =>
  line === undefined || line > 1 ? null : <i class="odds-rule" style={{ left: percent(line) }} />;

interface RowProps extends Ruled {
  caption?: string;
  sack: Sack;
  /** The places of things that are crossed out: gone from the sack, or more than a chance has room for. */
  crossed?(index: number): boolean;
}

/** A sack's things, lined up. */
export function Row({ caption, sack, crossed, line }: RowProps): JSX.Element {
  const total = totalOf(sack);
  const cells =
    total > MOST_CELLS
      ? [sack.presents, sack.socks].flatMap((width, kind) => (width > 0 ? { thing: KINDS[kind] as Thing, width } : []))
      : inOrder(sack).map((thing) => ({ thing, width: 1 }));
  return (
    <span class="odds-row">
      {caption && <b>{caption}</b>}
      <span class="odds-cells">
        {times(cells.length, (index) => {
          const { thing, width } = cells[index] as (typeof cells)[number];
          const style = { flexGrow: width, background: GROUNDS[thing], animationDelay: `${(0.4 * index) / total}s` };
          return (
            <span key={index} class={crossed?.(index) ? 'odds-crossed' : undefined} style={style}>
              {icons[thing]}
            </span>
          );
        })}
        <Rule line={line} />
      </span>
    </span>
  );
}

interface PileProps extends Ruled {
  /** What has landed so far, and how many there is room for. */
  sack: Sack;
  room: number;
  rows?: number;
}

/** One small picture for each draw, stacked in columns. */
export function Pile({ sack, room, line, ...props }: PileProps): JSX.Element {
  const id = useId();
  const rows = props.rows ?? [10, 5, 4, 3, 2].find((each) => room % each === 0 && room / each ** 2 >= LENGTH - 1) ?? 1;
  const cell = Math.max(CELL, (CELL * LENGTH * rows * rows) / room);
  const [width, height] = [(cell * room) / rows, CELL * rows];
  const stack = (count: number, side: 1 | -1): string =>
    `M${side > 0 ? `0 ${height}` : `${width} 0`}h${side * cell * (Math.floor(count / rows) + 1)}v${-side * CELL * (count % rows)}` +
    `h${-side * cell}V${side > 0 ? 0 : height}H${side > 0 ? 0 : width}z`;
  return (
    <span class="odds-pile">
      <Art box={`0 0 ${width} ${height}`} preserveAspectRatio="none">
        {KINDS.map((thing) => (
          <pattern key={thing} id={id + thing} width={cell} height={CELL} patternUnits="userSpaceOnUse">
            <rect x="1" y="1" width={cell - 2} height={CELL - 2} rx="5" fill={GROUNDS[thing]} />
            <At x={cell / 2} y={CELL / 2} size={0.88}>
              {pictures[thing]}
            </At>
          </pattern>
        ))}
        <path
          d={
            times(room / rows - 1, (column) => `M${(column + 1) * cell} 0v${height}`).join('') +
            times(rows - 1, (row) => `M0 ${(row + 1) * CELL}h${width}`).join('')
          }
          stroke="#e4dcc8"
          stroke-width="2"
        />
        <path d={stack(sack.presents, 1)} fill={`url(#${id}present)`} />
        <path d={stack(sack.socks, -1)} fill={`url(#${id}sock)`} />
      </Art>
      <Rule line={line} />
    </span>
  );
}

export const landedOf = (draws: Draws, landed: number): Sack => sackOf(winsIn(draws.slice(0, landed)), landed);

interface TallyProps extends Ruled {
  say: SackSentences;
  look?: Look;
  draws: Draws;
  landed: number;
}

/** The real draws as they pile up, with a count at each end. */
export function Tally({ say, look = 'sack', draws, landed, line }: TallyProps): JSX.Element {
  const sack = landedOf(draws, landed);
  return (
    <span class="odds-row">
      <span class="odds-counts">
        <b>
          {icons.present}
          {say.number(sack.presents)}
        </b>
        {say.tries[look](landed)}
        <b>
          {say.number(sack.socks)}
          {icons.sock}
        </b>
      </span>
      <Pile sack={sack} room={draws.length} line={line} />
    </span>
  );
}

/** The share that an answer in words speaks of. Where it leaves the share open, presents fade into socks. */
export function Meaning({ claim: [from, to], word }: { claim: Claim; word: string }): JSX.Element {
  const background = `linear-gradient(90deg, ${GROUNDS.present} ${percent(from)}, ${GROUNDS.sock} ${percent(to)})`;
  return (
    <span class="odds-meaning" style={{ background }}>
      {icons[to > 0 ? 'present' : 'sock']}
      <b>{word}</b>
      {icons[from < 1 ? 'sock' : 'present']}
    </span>
  );
}

/** The card that holds what an answer showed. The host's words say the same to a screen reader. */
export function Evidence({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="card odds-evidence" aria-hidden="true">
      {children}
    </div>
  );
}
