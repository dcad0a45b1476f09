import type { JSX } from 'preact';
import { SlidingBoy } from './children.tsx';
import { Line, Prop, Star, WING } from './Prop.tsx';
import { paint } from './palette.ts';
import { Bush, Flowers } from './plants.tsx';

const WINDOWS = [70, 126, 182, 238, 294].flatMap((x) => [`${x} 214`, `${x} 286`]);
const CHUTE = 'M282 414c-44 0-44 92-112 96';

/** It tells the time at which the page was opened. */
function Clock(): JSX.Element {
  const now = new Date();
  const hours = now.getHours() + now.getMinutes() / 60;
  return (
    <g transform="translate(226 146)">
      <circle r="25" fill={paint.paper} stroke={paint.darkSlate} stroke-width="4" />
      <Line d="M0-19h0M19 0h0M0 19h0M-19 0h0" color={paint.berry} width={3} />
      <g transform={`rotate(${hours * 30})`}>
        <Line d="M0 0v-10" color={paint.ink} width={4} />
      </g>
      <g transform={`rotate(${now.getMinutes() * 6})`}>
        <Line d="M0 0v-16" color={paint.ink} width={3} />
      </g>
    </g>
  );
}

function School(): JSX.Element {
  return (
    <>
      <path d="M52 190h290v220H52z" fill={paint.brick} />
      <path d="M52 190h290v16H52zm0 196h290v24H52z" fill={paint.darkBrick} />
      <Line d="M166 274h14m92 2h16m-66 76h16m-124-78h12m190 84h14m-130 10h12" color={paint.darkBrick} width={6} />
      <path d="M66 140h276v56H36z" fill={paint.slate} />
      <Line d="M60 160h282M50 178h292" color={paint.darkSlate} width={2} />
      <Line d="M38 195h304" color={paint.darkSlate} width={8} />
      <path d="M190 106h72v94h-72z" fill={paint.plaster} />
      <path d="M190 106h72v94h-10v-84h-62z" fill={paint.brick} opacity=".5" />
      <Line d="M226 60V24" color={paint.darkSlate} width={3} />
      <path d="M176 110q36-22 50-62 14 40 50 62z" fill={paint.berry} />
      <path d="M226 48q14 40 50 62h-34q-12-26-16-62" fill={paint.wine} />
      <Clock />
      {WINDOWS.map((at) => (
        <g key={at} transform={`translate(${at})`}>
          <path d="M0 48V17a17 17 0 0 1 34 0v31z" fill={paint.glass} stroke={paint.paper} stroke-width="4" />
          <Line d="M17 0v48M0 22h34M-4 49h42" color={paint.paper} width={3} />
        </g>
      ))}
    </>
  );
}

function Slide(): JSX.Element {
  return (
    <>
      <ellipse cx="256" cy="526" rx="90" ry="9" fill={paint.leaf} opacity=".3" />
      <Line d="M284 444h44m-44 22h44m-44 22h44m-44 20h44" color={paint.paper} width={5} />
      <Line d="M284 350v174m44-174v174M206 506v18" color={paint.berry} width={7} />
      <path d="m266 354 40-42 40 42q-10 12-20 0-10 12-20 0-10 12-20 0-10 12-20 0" fill={paint.sun} />
      <path d="m306 312 20 42q-10 12-20 0z" fill={paint.gold} />
      <Line d={`${CHUTE}M282 414h50`} color={paint.deepSky} width={19} />
      <g transform="translate(-1 -4)">
        <Line d={`${CHUTE}M282 414h50`} color="#6cbcf5" width={10} />
      </g>
    </>
  );
}

function SkippingRope(): JSX.Element {
  return (
    <>
      <Line d="M226 578c14-30 30 14 48-4s22-18 36-6" color={paint.violet} width={3} />
      <Line d="m226 578-10 9m94-19 13 7" color={paint.berry} width={8} />
    </>
  );
}

export function SchoolWing(): JSX.Element {
  return (
    <div class="playground-wing playground-right">
      <Prop box={[226, 22, 40, 24]} motion="flag">
        <path d="M227 24q12-4 20 1t18 1l-6 9 6 9q-10 4-18-1t-20-1z" fill={paint.sun} />
        <Star at="241 33" size={5} color={paint.berry} />
      </Prop>
      <Prop box={WING}>
        <School />
        <Bush x={56} y={404} />
        <Flowers at={['170 458', '244 512', '90 480']} />
        <Slide />
        <SkippingRope />
        <ellipse cx="160" cy="588" rx="22" ry="5" fill={paint.darkSand} />
      </Prop>
      <Prop box={[190, 340, 100, 150]} motion="slider">
        <g transform="translate(240 444) scale(.92)">
          <SlidingBoy />
        </g>
      </Prop>
      <Prop box={[138, 544, 44, 44]} motion="ball">
        <circle cx="160" cy="566" r="22" fill={paint.orange} />
        <Line d="m155 545 10 42m-26-16 42-10m-39-7q17 7 10 32m16-40q-7 25 10 32" color={paint.rust} width={2} />
      </Prop>
    </div>
  );
}
