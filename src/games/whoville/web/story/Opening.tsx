import './opening.css';
import type { JSX } from 'preact';
import { STOPS_TO_WIN } from '../../rules/guard/actions.ts';
import { BLUE, GOLD, WHITE } from '../art/colors.ts';
import { Dog } from '../art/Dog.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { barricadePicture, SackPicture } from '../art/pictures.tsx';
import { footprint, Present } from '../art/props.tsx';
import { Shield } from '../art/Shield.tsx';
import { Art, At, Dot, fluff, Line, times } from '../art/shapes.tsx';
import { type Placed, Tableau } from '../art/Tableau.tsx';
import { Thief } from '../art/Thief.tsx';

/** Each swings about the middle of the street, from the windows on the right to the sack on the left. */
const flyingPresents = times(4, (order) => (
  <Art key={order} box="-30 -330 60 330" class="who-flying" style={{ '--order': order }}>
    <Present house={order + 1} y={-262} size={1.15} />
  </Art>
));

const flightPath = (
  <Art box="0 0 610 500">
    <path d="M582 280A286 286 0 0 0 40 300" fill="none" stroke={GOLD[0]} stroke-width="7" stroke-dasharray="0 18" />
    <Line d="m22 292 12 32 26-22" color={GOLD[0]} width={7} />
  </Art>
);

const snores = (
  <Art box="-16 -14 92 100">
    <path d={fluff(30, 30, 40, 38, 9)} fill={WHITE} />
    <Dot x={2} y={80} r={6} fill={WHITE} />
    <Line d="M4 44h11L4 56h11M20 24h14L20 39h14M39 2h18L39 21h18" color={BLUE[1]} width={5} />
  </Art>
);

const heist: Placed[] = [
  [[0, 0, 100], flightPath],
  [[46.5, 25, 9.8], flyingPresents],
  [[-1, 1, 24], <SackPicture stolen={[5, 2, 4]} />],
  [[20, 1, 52], <Thief pose="tiptoe" />],
  [[68, 2, 34], <Neighbor who="granny" mood="asleep" />],
  [[63, -1, 19], <Dog mood="asleep" />],
  [[88, 35, 13], snores, 'who-snores'],
];

const trail = times(6, (order): Placed => {
  const print = (
    <Art box="-13 -13 26 26" class="who-in-turn" style={{ '--order': order }}>
      <At turn={90}>{footprint}</At>
    </Art>
  );
  return [[6 + order * 9.5, order % 2 ? 0 : 5, 6], print, 'who-trail'];
});

/** The stops to win, in an arch over the moon. */
const shields = times(STOPS_TO_WIN, (order): Placed => {
  const shield = (
    <div class="who-in-turn" style={{ '--order': order + 8 }}>
      <Shield earned />
    </div>
  );
  return [[19 + order * 13, 83 - 3.5 * (order - 2) ** 2, 11.5], shield];
});

const watch: Placed[] = [
  ...trail,
  ...shields,
  [[6, 10, 46], <Thief pose="tiptoe" />, 'who-creeping'],
  [[60, 8, 44], <Neighbor who="girl" mood="glad" />],
  [[54, 3, 29], barricadePicture],
  [[82, -1, 21], <Dog mood="bark" />],
];

export const HeistOpening = (): JSX.Element => <Tableau dawn={0} figures={heist} />;
export const GuardOpening = (): JSX.Element => <Tableau dawn={0} figures={watch} />;
