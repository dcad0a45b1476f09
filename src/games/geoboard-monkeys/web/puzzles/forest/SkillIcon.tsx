import type { JSX } from 'preact';
import { INK, Layer, Line, Oval } from '../../art/draw.tsx';

const VINE = '#1f7a52';
const [PINK, BLUE, GOLD, GREEN] = ['#ff8fae', '#6dbcf5', '#ffd83f', '#8ed363'];

function Shape({ d, fill }: { d: string; fill: string }): JSX.Element {
  return <path d={d} fill={fill} stroke={INK} stroke-width="3.5" />;
}

const ICONS: Record<string, JSX.Element> = {
  spot: (
    <>
      <Line d="M66 66 88 88" color="#96603a" width={14} />
      <circle cx="43" cy="43" r="34" fill="#dff5ff" stroke="#596289" stroke-width="7" />
      <Shape d="M38 20 66 38 48 66 20 48z" fill={PINK} />
    </>
  ),
  build: (
    <>
      <path d="M16 78 30 22h56L72 78z" fill={GREEN} />
      <Line d="M72 78H16L30 22h56" color={VINE} width={6} />
      <Line d="M82 38l-1 5m-3 11-1 5" color={VINE} width={5} />
      <Line d="M16 78h0M30 22h0M86 22h0" color="#473850" width={19} />
      <circle cx="72" cy="78" r="11" fill={GOLD} stroke={INK} stroke-width="3.5" />
    </>
  ),
  angles: (
    <>
      <Shape d="M14 80h52A52 52 0 0 0 46 39z" fill={GOLD} />
      <Line d="M90 80H14L66 14" color={VINE} width={8} />
      <Oval x={14} y={80} r={9} fill="#473850" />
    </>
  ),
  mirror: (
    <>
      <Line d="M50 8v84" color="#3ba9dc" width={13} />
      <Line d="M50 16v12m0 16v12m0 16v12" color="#fff" width={3} />
      <Shape d="M36 22v54H4z" fill={PINK} />
      <Shape d="M64 22v54h32z" fill={PINK} />
    </>
  ),
  area: (
    <>
      <Shape d="M8 22h84v56H8z" fill="#fff" />
      <Shape d="M8 22h56v28h28v28H8z" fill="#ffb05e" />
      <Line d="M36 22v56m28-28v28M8 50h56" color={INK} width={3} />
    </>
  ),
  coordinates: (
    <>
      <Line d="M40 16v68m24-68v68M16 60h70M16 36h70" color="#a5b0ca" width={3} />
      <Line d="M16 12v72h72" color={INK} width={5} />
      <Shape d="M64 60C36 30 48 10 64 10s28 20 0 50z" fill="#ee3a5c" />
      <Oval x={64} y={27} r={7} fill="#fff" />
    </>
  ),
  'find-all': (
    <>
      <Shape d="M12 12v34h34z" fill={BLUE} />
      <Shape d="M72 10 54 46h36z" fill={GOLD} />
      <Shape d="M8 58h38L34 90z" fill={PINK} />
      <Line d="M61 66c2-14 22-12 20 0-1 7-10 6-10 14m0 11v.1" color={VINE} width={7} />
    </>
  ),
};

export function SkillIcon({ skill }: { skill: string }): JSX.Element {
  return <Layer box="0 0 100 100">{ICONS[skill]}</Layer>;
}
