// What only the rounds after the first show.
export { tricks } from './tricks.tsx';
export { visitors } from './visitors.tsx';
