// The pictures that named trees make. Each is drawn on its own corners, so it fits whatever their size.
import type { JSX } from 'preact';
import type { Picture } from '../../../puzzles/coordinates.ts';
import type { Point } from '../../../rules/board.ts';
import { centerOf } from '../../../rules/geometry.ts';
import { At, INK, Line, Oval, times } from '../../art/draw.tsx';
import { along, drawn, pathThrough, ringThrough } from '../../board/spots.ts';

type Corners = [Point, Point, Point, Point];

const between = (from: Point, to: Point, share = 0.5): Point => along({ from, to }, share);
const Patch = ({ through, fill }: { through: Point[]; fill: string }): JSX.Element => (
  <path d={pathThrough(through)} fill={fill} />
);

const STAR = 'M0-30 9-10 30-8 14 6 19 27 0 16-19 27-14 6-30-8-9-10z';
const HEART = 'M0 24C-44-6-20-38 0-14 20-38 44-6 0 24';

const PICTURES: Record<Picture, (corners: Corners) => JSX.Element> = {
  tent: ([left, right, top]) => (
    <>
      <Patch through={[left, right, top]} fill="#ff9d3c" />
      <Patch through={[between(left, right), right, top]} fill="#ee7a22" />
      <Patch
        through={[between(left, right, 0.26), between(left, right, 0.74), between(top, between(left, right), 0.3)]}
        fill="#ffd44d"
      />
      <Patch
        through={[between(left, right, 0.36), between(left, right, 0.64), between(top, between(left, right), 0.3)]}
        fill="#4a2a18"
      />
    </>
  ),
  flag: ([low, tip, high]) => (
    <>
      <Line d={`${pathThrough([high, low])}v70`} color="#6f4229" width={22} />
      <Patch through={[low, tip, high]} fill="#ee3a5c" />
      <Patch through={[low, tip, between(low, high)]} fill="#d02650" />
      <At {...drawn(centerOf([low, tip, high]))} size={0.55 * (high.y - low.y)}>
        <path d={STAR} fill="#ffd83f" />
      </At>
    </>
  ),
  kite: ([foot, right, top, left]) => {
    const cross = between(left, right);
    return (
      <>
        <At {...drawn(foot)}>
          <Line d="M0 0q10 50 60 44t70 6 60-6" color={INK} width={5} />
          <path d="M46 24l28 40V24L46 64zM116 30l28 40V30l-28 40z" fill="#ee3a5c" />
        </At>
        <Patch through={[foot, right, top, left]} fill="#ffd44d" />
        <Patch through={[cross, right, top]} fill="#ee3a5c" />
        <Patch through={[cross, left, foot]} fill="#3aa8e6" />
        <Line d={pathThrough([foot, top]) + pathThrough([left, right])} color="#6f4229" width={7} />
      </>
    );
  },
  boat: ([keelLeft, keelRight, bow, stern]) => (
    <>
      <At {...drawn(between(stern, bow))}>
        <Line d="M0 0v-135" color="#6f4229" width={12} />
        <path d="M10-130q70 40 90 112H10zM-10-108q-50 36-66 90h66z" fill="#fff" stroke={INK} stroke-width="4" />
      </At>
      <Patch through={[keelLeft, keelRight, bow, stern]} fill="#3a8be0" />
      <Patch
        through={[keelLeft, keelRight, between(keelRight, bow, 0.28), between(keelLeft, stern, 0.28)]}
        fill="#ee3a5c"
      />
      {times(3, (porthole) => (
        <At
          key={porthole}
          {...drawn(between(between(keelLeft, stern, 0.64), between(keelRight, bow, 0.64), 0.27 + porthole * 0.23))}
        >
          <Oval r={23} fill="#ffd44d" />
          <Oval r={14} fill="#d9f4ff" />
        </At>
      ))}
    </>
  ),
  letter: ([a, b, c, d]) => {
    const seal = between(between(a, b), between(c, d), 0.42);
    return (
      <>
        <Patch through={[a, b, c, d]} fill="#fff" />
        <Patch through={[c, d, seal]} fill="#ffe0ea" />
        <Line
          d={
            pathThrough([d, seal, c]) +
            pathThrough([a, between(d, seal, 0.75)]) +
            pathThrough([b, between(c, seal, 0.75)])
          }
          color="#d9a0b4"
          width={7}
        />
        <At {...drawn(seal)} size={1.5}>
          <path d={HEART} fill="#ee3a5c" />
        </At>
      </>
    );
  },
};

export function PictureOn({ picture, corners }: { picture: Picture; corners: readonly Point[] }): JSX.Element {
  return (
    <>
      {PICTURES[picture](corners as Corners)}
      <Line d={ringThrough(corners)} color={INK} width={9} />
    </>
  );
}
