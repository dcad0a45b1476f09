import './playground.css';
import type { JSX } from 'preact';
import { Line } from './Prop.tsx';
import { paint } from './palette.ts';
import { SchoolWing } from './SchoolWing.tsx';
import { TreeWing } from './TreeWing.tsx';

const PICKETS = Array.from({ length: 76 }, (_, index) => `M${index * 18} 412v-40l6-8 6 8v40z`).join('');

/** Stretches to any width: nothing in it has a shape to keep. */
function Land(): JSX.Element {
  return (
    <svg class="playground-land" viewBox="0 0 1366 600" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 130q300-70 680-10t686-30v510H0z" fill="#aadffa" />
      <path d="M0 240q340-80 700-20t666-20v400H0z" fill="#d3f0f7" />
      <path d="M0 320q180-70 400-10 240-80 500-10t466-20v320H0z" fill="#a5d9b4" />
      <path d="M0 350q300-30 560 10t806-30v270H0z" fill="#7fc48d" />
      <path d={`${PICKETS}M0 380h1366v5H0zm0 18h1366v5H0z`} fill={paint.paper} />
      <path d="M0 410h1366v190H0z" fill="#abdb78" />
      <path d="M0 460q340-34 683-8t683-6v154H0z" fill="#95cf68" />
      <path d="M0 534q683-110 1366 0v66H0z" fill={paint.darkSand} />
      <path d="M0 541q683-108 1366 0v60H0z" fill={paint.sand} />
    </svg>
  );
}

function Cloud({ name }: { name: string }): JSX.Element {
  return (
    <svg class={`playground-cloud playground-${name}`} viewBox="0 0 120 48" aria-hidden="true">
      <path
        d="M12 48a12 12 0 0 1 4-24 16 16 0 0 1 22-8 22 22 0 0 1 42 2 15 15 0 0 1 23 10 10 10 0 1 1 5 20z"
        fill="#fff"
      />
      <Line d="M14 45h92" color="#dff1fc" width={6} />
    </svg>
  );
}

/** Made once, so that no page ever draws it again. */
const scene = (
  <div class="playground" aria-hidden="true">
    <Land />
    <Cloud name="west" />
    <Cloud name="east" />
    <TreeWing />
    <SchoolWing />
  </div>
);

/** The schoolyard behind the arcade's own pages. */
export function Playground(): JSX.Element {
  return scene;
}
