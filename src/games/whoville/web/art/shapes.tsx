import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { LAMPLIGHT, type Tone } from './colors.ts';

interface Parent {
  children?: ComponentChildren;
}

type ArtProps = Parent & { box: string; class?: string; style?: Record<string, number>; preserveAspectRatio?: string };

/** A picture that says nothing to a screen reader: the words beside it do. */
export function Art({ box, ...rest }: ArtProps): JSX.Element {
  return <svg viewBox={box} aria-hidden="true" stroke-linecap="round" stroke-linejoin="round" {...rest} />;
}

/** Where a drawing goes, how much it is enlarged, and by how many degrees it is turned. */
export interface Place {
  x?: number;
  y?: number;
  size?: number;
  turn?: number;
}

export function At({ x = 0, y = 0, size = 1, turn = 0, children }: Place & Parent): JSX.Element {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>{children}</g>;
}

/** Draws the right half of something, and its reflection. */
export function Mirrored({ children }: Parent): JSX.Element {
  return (
    <>
      {children}
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}

export function Line({ d, color, width = 4 }: { d: string; color: string; width?: number }): JSX.Element {
  return <path d={d} fill="none" stroke={color} stroke-width={width} />;
}

export function Dot({ x = 0, y = 0, r, ry = r, fill }: Place & { r: number; ry?: number; fill: string }): JSX.Element {
  return <ellipse cx={x} cy={y} rx={r} ry={ry} fill={fill} />;
}

type FormProps = Parent & { d: string; tone: Tone; depth?: number };

let forms = 0;

/** A cut-paper form, lit from the upper left. Its children are markings, trimmed to its edge. */
export function Form({ d, tone, depth = 7, children }: FormProps): JSX.Element {
  const id = `form${forms++}`;
  return (
    <g clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <path d={d} fill={tone[1]} />
      <path d={d} fill={tone[0]} transform={`translate(${-depth} ${-depth * 0.7})`} />
      {children}
    </g>
  );
}

/** A figure that is drawn again only when a prop changes, which spares the rest of a screen's renders. */
export function steady<Props extends object>(draw: (props: Props) => JSX.Element): FunctionComponent<Props> {
  return (props) => useMemo(() => draw(props), Object.values(props));
}

export function Sparkle({ fill = LAMPLIGHT, ...place }: Place & { fill?: string }): JSX.Element {
  return (
    <At {...place}>
      <path d="M0-10Q1-1 10 0 1 1 0 10-1 1-10 0-1-1 0-10" fill={fill} />
    </At>
  );
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** An even-looking scatter from 0 to 1, the same on every visit. */
export function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

/** The outline of an oval of wool or cloud. */
export function fluff(x: number, y: number, width: number, height: number, puffs: number): string {
  const radius = Math.round(((width + height) * 1.9) / puffs);
  const points = times(puffs + 1, (index) => {
    const angle = (index / puffs) * 2 * Math.PI;
    return `${Math.round(x + width * Math.cos(angle))} ${Math.round(y + height * Math.sin(angle))}`;
  });
  return `M${points.join(`A${radius} ${radius} 0 0 1 `)}z`;
}
