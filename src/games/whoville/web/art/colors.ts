/** A form's own color, and the color of its shaded side. */
export type Tone = readonly [base: string, shade: string];

export const INK: string = '#22223b';
export const WHITE: string = '#fff';
export const CREAM: string = '#fff1d8';
export const MOUTH: string = '#5a1f3c';
export const PINK: string = '#ff8fa0';
export const LAMPLIGHT: string = '#ffe28a';

export const SNOW: Tone = ['#f6f8ff', '#c3cdf5'];
export const RED: Tone = ['#e8454f', '#b52a48'];
export const GOLD: Tone = ['#ffc83d', '#e39a1c'];
export const TEAL: Tone = ['#22bdb0', '#148a8c'];
export const BLUE: Tone = ['#54aef0', '#3380cc'];
export const VIOLET: Tone = ['#a784ec', '#7d5cc8'];
export const ROSE: Tone = ['#f277a6', '#c74f86'];
export const GREEN: Tone = ['#4cc583', '#2a9663'];
export const WOOD: Tone = ['#cf9659', '#a06a3c'];
export const PLUM: Tone = ['#54396b', '#3a2850'];
