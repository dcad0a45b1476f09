import { still } from '../../../../web/platform/motion.ts';
import { type CruncherStep, eventIn, missIn } from '../../rules/history.ts';

const BITE_MS = 520;

const CHOMP: Keyframe[] = [
  {},
  { transform: 'rotate(-17deg)', offset: 0.16 },
  { transform: 'rotate(-17deg)', offset: 0.42 },
  ...[6, -1, 6, 0, 5].map((down) => ({ transform: `translateY(${down}%)` })),
  {},
];

const HOP: Keyframe[] = [0, -7, 0, -4, 0].map((up) => ({ transform: `translateY(${up}%)`, easing: 'ease-in-out' }));

const SHAKE: Keyframe[] = [0, -9, 8, -6, 4, 0].map((turn) => ({ transform: `rotate(${turn}deg)` }));

/** The move that takes the middle of `element` to a point of `target`, given in fractions of its box. */
function towards(element: Element, target: Element, across: number, down: number): string {
  const from = element.getBoundingClientRect();
  const to = target.getBoundingClientRect();
  const x = to.left + to.width * across - from.left - from.width / 2;
  const y = to.top + to.height * down - from.top - from.height / 2;
  return `translate(${x}px, ${y}px)`;
}

function bite(scene: Element): void {
  const eaten = scene.querySelector('.nc-eaten');
  const robot = scene.querySelector('.nc-robot');
  if (!eaten || !robot) return;
  const mouthful = `${towards(eaten, robot, 0.5, 0.53)} rotate(-14deg) scale(${(robot.clientWidth * 0.3) / eaten.clientWidth}, 0.5)`;
  eaten.animate(
    [
      { opacity: 1, easing: 'ease-in-out' },
      { opacity: 1, transform: mouthful, offset: 0.8 },
      { opacity: 1, transform: mouthful },
    ],
    BITE_MS,
  );
  robot.querySelector('.nc-robot-skull')?.animate(CHOMP, 2.2 * BITE_MS);
  robot
    .querySelector('.nc-robot-crumbs')
    ?.animate(
      [
        { opacity: 1, transform: 'scale(0.4)' },
        { opacity: 1, transform: 'scale(1.1)' },
        { transform: 'translateY(14%) scale(1.3)' },
      ],
      { delay: BITE_MS, duration: 600 },
    );
}

function spendSpare(scene: Element): void {
  const jar = scene.querySelector('.nc-jar');
  const cog = scene.querySelector('.nc-flying-spare .nc-cog');
  const wagon = scene.querySelector('.nc-wagon.latest');
  if (!jar || !cog || !wagon) return;
  // The wagon is still rolling in, so the cog aims for where it will stop.
  const stillToRoll = new DOMMatrix(getComputedStyle(wagon).transform).e;
  jar.animate({ rotate: ['0deg', '-14deg', '0deg'] }, 450);
  cog.animate(
    [
      { opacity: 1 },
      { opacity: 1, transform: `${towards(cog, jar, 0.2, -0.2)} scale(1.5)`, offset: 0.25 },
      { opacity: 1, transform: `${towards(cog, wagon, 0.5, 1)} translateX(${-stillToRoll}px) rotate(-1turn)` },
    ],
    { duration: 750, easing: 'ease-in-out' },
  );
}

/** Acts out a guess that is already on the screen. Nothing waits for it, so the next guess can come at any time. */
export function actOut(scene: Element, step: CruncherStep | undefined): void {
  if (still.peek()) return;
  if (eventIn(step, 'spare-spent')) spendSpare(scene);
  const miss = missIn(step);
  if (miss?.ruledOut) bite(scene);
  else if (miss) scene.querySelector('.nc-robot-head')?.animate(SHAKE, { delay: 400, duration: 800 });
  else scene.querySelector('.nc-robot')?.animate(HOP, 700);
}
