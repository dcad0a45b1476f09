import './night.css';
import type { JSX } from 'preact';
import { Flat } from '../../../../web/ui/Flat.tsx';
import { SNOW } from './colors.ts';
import { Art, At, Dot, Mirrored, type Place, Sparkle, scatter, times } from './shapes.tsx';

const BOX = '0 0 1400 340';
const FIR =
  'M0-100Q10-78 24-64l-10 1Q22-46 34-36l-12 1Q30-18 44-8 0 4-44-8q14-10 22-27l-12-1q12-10 20-27l-10-1Q-10-78 0-100';

export function Fir(place: Place): JSX.Element {
  return (
    <At {...place}>
      <path d="M-5-6H5V8H-5z" fill="#54396b" />
      <path d={FIR} fill="#1f7470" />
      <path d="M0-100Q10-78 24-64l-10 1Q22-46 34-36l-12 1Q30-18 44-8q-16 5-32 5Q8-50 0-100" fill="#175a60" />
      <Mirrored>
        <path d="M0-102q6 14 15 25Q6-72 0-79M14-62q5 11 13 19-14 2-20-17M22-34q6 12 14 20-16 2-22-18" fill={SNOW[0]} />
      </Mirrored>
    </At>
  );
}

function Mountain(place: Place): JSX.Element {
  return (
    <At {...place}>
      <path d="M-190 0Q-70-110-16-214q16-22 32 0Q70-110 190 0z" fill="#4f54a3" />
      <path d="M16-214Q70-110 190 0H50Q40-120 0-224q9 0 16 10" fill="#434794" />
      <path d="M-62-140q28-40 46-74 16-22 32 0 18 34 46 74l-28-10-14 22-22-26-26 24-10-20z" fill="#b4bcf0" />
    </At>
  );
}

const stars = (
  <Art box={BOX} class="who-stars" preserveAspectRatio="xMidYMid slice">
    <Flat box={BOX}>
      <path d="M0 90Q300 20 640 80t760-30v290H0z" fill="#6f6fe014" />
      <path d="M0 170q360-70 720-10t680-30v210H0z" fill="#6f6fe01c" />
      {times(44, (star) => (
        <Sparkle key={star} x={star * 32} y={scatter(star, 1) * 210} size={0.2 + scatter(star, 2) ** 3 * 0.6} />
      ))}
    </Flat>
  </Art>
);

const hills = (
  <Art box={BOX} class="who-hills" preserveAspectRatio="xMidYMax slice">
    <Flat box={BOX}>
      <Mountain x={90} y={310} size={1.15} />
      <Mountain x={250} y={310} size={0.7} />
      <Mountain x={1130} y={310} size={0.9} />
      <Mountain x={1310} y={310} size={0.66} />
      <path d="M0 270q200-50 420-10t480-10 500 10v80H0z" fill="#5f66b8" />
      {times(36, (tree) => (
        <At
          key={tree}
          x={tree * 40 + scatter(tree, 3) * 24}
          y={298 + scatter(tree, 4) * 14}
          size={0.4 + scatter(tree, 5) * 0.35}
        >
          <path d={FIR} fill={tree % 2 ? '#38488f' : '#41549e'} />
        </At>
      ))}
      <path d="M0 304q240-22 480-4t460-4 460 4v42H0z" fill="#d8defa" />
      {[26, 84, 350, 610, 790, 1050, 1318, 1376].map((x) => (
        <Fir key={x} x={x} y={322 + (x % 9)} size={0.7 + (Math.abs(x - 700) / 700) ** 4 * 0.8} />
      ))}
    </Flat>
  </Art>
);

export const moon: JSX.Element = (
  <>
    <Dot r={50} fill="#ffffff10" />
    <Dot r={41} fill="#ffffff1a" />
    <Dot r={32} fill="#f1dca4" />
    <Dot x={-2} y={-1} r={30} fill="#fff3cc" />
    <path d="M-18-10a6 6 0 1 0 0-.1M4 12a8 8 0 1 0 0-.1M8-16a4 4 0 1 0 0-.1" fill="#f1dca4" />
  </>
);

export const sun: JSX.Element = (
  <At y={2}>
    {times(12, (ray) => (
      <At key={ray} turn={ray * 30}>
        <path d="M-4-31 0-46l4 15z" fill="#ffe9a8" />
      </At>
    ))}
    <Dot r={28} fill="#ffd75e" />
    <Dot r={23} fill="#ffe9a8" />
  </At>
);

/** Four more flakes, above and to the right of a flurry's first. */
const flakesOf = (flurry: number): string =>
  times(4, (flake) => `${flake * 3.5 + 3}cqw ${-65 * scatter(flurry * 4 + flake, 8)}px 0 ${-(flake % 2)}px`).join();

/** Flakes fall in fives, over everything else in their box, so that nothing above needs a layer of its own. */
export const snowfall: JSX.Element = (
  <div class="who-snowfall">
    {times(5, (flurry) => {
      const seconds = 10 - (flurry % 3) * 2;
      const style = {
        left: `${flurry * 20 + 3}%`,
        width: `${4 + (flurry % 3) * 2}px`,
        boxShadow: flakesOf(flurry),
        animationDuration: `${seconds}s`,
        animationDelay: `${Math.round(-10 * scatter(flurry, 6))}s`,
      };
      return <i key={flurry} style={style} />;
    })}
  </div>
);

interface Props {
  /** From 0, midnight, to 1, sunrise. */
  dawn: number;
  /** From 0 to 1: how red the edges of the night turn. */
  alarm?: number;
  moonless?: boolean;
}

/** The sky and hills behind the street. */
export function Night({ dawn, alarm = 0, moonless }: Props): JSX.Element {
  return (
    <div class="who-night">
      <div class="who-dawn" style={{ opacity: dawn ** 1.6 }} />
      {stars}
      {!moonless && (
        <div class="who-moon" style={{ transform: `translateY(${dawn ** 2 * 190}%)` }}>
          <Art box="-50 -50 100 100">{moon}</Art>
        </div>
      )}
      {hills}
      {alarm > 0 && <div class="who-alarm" style={{ opacity: alarm }} />}
    </div>
  );
}

/** The snow in front of the street. It stretches to fill its box. */
export const drifts: JSX.Element = (
  <Art box="0 0 100 100" class="who-drifts" preserveAspectRatio="none">
    <path d="M0 22Q20 6 48 16t52-6v90H0z" fill="#f1f4ff" />
    <path d="M0 24Q20 8 48 18t52-6v88H0z" fill="#bac4f3" />
    <path d="M0 62q26-18 54-4t46-8v50H0z" fill="#a3aeea" />
    <path d="M0 90q30-14 60-2t40-6v18H0z" fill="#8f9ae0" />
  </Art>
);
