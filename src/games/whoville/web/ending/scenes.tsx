// A move or a stroke of luck as a little scene, half as wide again as it is tall.
import { housesNamed, possibleFootprints } from '../../rules/guard/actions.ts';
import type { GuardAction, GuardView } from '../../rules/guard/types.ts';
import { housesOf } from '../../rules/heist/actions.ts';
import type { HeistAction } from '../../rules/heist/types.ts';
import type { ReviewedMove, Role } from '../../rules/review.ts';
import { Die } from '../art/Die.tsx';
import { Dog } from '../art/Dog.tsx';
import { eventScenes } from '../art/EventScene.tsx';
import { HouseShape } from '../art/House.tsx';
import { Neighbor } from '../art/Neighbor.tsx';
import { barricadePicture, SackPicture } from '../art/pictures.tsx';
import { footprint, Lens } from '../art/props.tsx';
import { Art, At, times } from '../art/shapes.tsx';
import type { Placed } from '../art/Tableau.tsx';
import { Thief } from '../art/Thief.tsx';
import { EventBadge } from '../art/Wheel.tsx';

function houseAt(left: number, number: number, present = true): Placed {
  const house = (
    <Art box="-90 -266 180 274">
      <HouseShape number={number} present={present} />
    </Art>
  );
  return [[left, 24, 32], house];
}

/** The footprints that lead up to a house, to be counted. */
function trailAt(left: number, count: number): Placed {
  const prints = times(count, (print) => (
    <At key={print} x={(print % 5) * 25 - Math.min(count - 1, 4) * 12.5} y={print < 5 ? 0 : 24}>
      {footprint}
    </At>
  ));
  return [[left - 2, count > 5 ? -1 : -7, 36], <Art box="-62 -14 124 52">{prints}</Art>, 'who-trail'];
}

function heistScene(move: HeistAction): Placed[] {
  if (move.type === 'hide') {
    return [
      [[58, 6, 42], <Neighbor who="granny" mood="drowsy" />, 'who-flipped'],
      [[2, 3, 60], <Thief pose="hide" />],
    ];
  }
  const houses = housesOf(move);
  const pose = move.type === 'sneak' ? 'tiptoe' : 'grab';
  return [
    ...houses.map((house, index) => houseAt(houses.length > 1 ? 42 + 28 * index : 62, house)),
    [[0, 2, 58], <Thief pose={pose} disguised={move.type === 'suit'} />],
  ];
}

function watchScene(move: GuardAction, view: GuardView): Placed[] {
  const houses = housesNamed(move);
  const counts = possibleFootprints(view);
  const lens = (
    <Art box="-36 -36 76 76">
      <Lens />
    </Art>
  );
  const posts = houses.flatMap((house, index): Placed[] => {
    const left = houses.length > 1 ? 32 + 35 * index : 54;
    const tool: Placed = move.type === 'clue' ? [[left - 8, 34, 32], lens] : [[left + 3, 20, 26], barricadePicture];
    return [houseAt(left, house), tool, trailAt(left, counts[house - 1] ?? 0)];
  });
  return [...posts, [[houses.length > 1 ? -10 : 2, 4, 48], <Neighbor who="girl" mood="glad" />]];
}

export function choiceScene({ move, view }: Pick<ReviewedMove<Role>, 'move' | 'view'>): Placed[] {
  if (move.type !== 'block' && move.type !== 'clue' && move.type !== 'take') return heistScene(move);
  return 'round' in view ? watchScene(move, view) : [];
}

export function luckScene(event: Role['event']): Placed[] {
  if (event.type === 'spun') {
    const { visitor, pose } = eventScenes[event.event];
    return [
      [[57, 4, 42], <div class="who-figure">{visitor}</div>],
      [[0, 2, 58], <Thief pose={pose} />],
      [[76, 70, 17], <EventBadge event={event.event} />],
    ];
  }
  if (event.type === 'acted') {
    const [house = 1] = housesOf(event.move);
    const works = event.taken.length > 0;
    return [
      houseAt(66, house, !works),
      [[-2, 2, 58], <Thief pose={works ? 'carry' : 'sulk'} loot={house} />],
      [[56, 6, 25], <Die face={event.roll ?? 1} works={works} />, 'who-tossed'],
    ];
  }
  if (event.type !== 'blocked') return [];
  const { target, stopped } = event;
  if (stopped) {
    return [
      houseAt(62, target),
      [[52, 4, 38], barricadePicture],
      [[4, 4, 54], <Thief pose="trip" />],
      [[80, 0, 22], <Dog mood="bark" />],
    ];
  }
  return [
    houseAt(0, target, false),
    [[22, 2, 56], <Thief pose="carry" loot={target} />],
    [[78, 4, 22], <SackPicture stolen={[]} />],
  ];
}
