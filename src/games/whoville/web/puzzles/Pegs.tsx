import './pegs.css';
import type { JSX } from 'preact';
import type { Sack } from '../../puzzles/sack.ts';
import { hand } from '../art/Hand.tsx';
import { Art } from '../art/shapes.tsx';
import { SackArt } from './Holder.tsx';

interface Props<Word extends string> {
  legend: string;
  words: readonly Word[];
  names: Record<Word, string>;
  /** A picture of what each word means, 40 wide and tall. */
  signOf(word: Word): JSX.Element;
  sack: Sack;
  picked: Word | undefined;
  hinted: Word | undefined;
  locked: boolean;
  beckons?: boolean;
  onPick(word: Word): void;
}

/** A washing line with a peg for each word. The sack hangs from the one that is picked. */
export function Pegs<Word extends string>(props: Props<Word>): JSX.Element {
  const { words, sack, picked, hinted } = props;
  return (
    <fieldset class="odds-pegs" disabled={props.locked}>
      <legend class="sr-only">{props.legend}</legend>
      {words.map((word) => (
        <label key={word} class="choice">
          <input
            type="radio"
            name="peg"
            value={word}
            checked={word === picked}
            data-autofocus={word === (picked ?? words[0]) || undefined}
            onChange={() => props.onPick(word)}
          />
          <span class="odds-peg">
            {word === picked || word === hinted ? (
              <span key={word === picked} class={word === picked ? 'odds-hung' : 'odds-hinted'}>
                <SackArt sack={sack} isSorted />
              </span>
            ) : (
              <Art box="-20 -20 40 40">{props.signOf(word)}</Art>
            )}
          </span>
          {props.names[word]}
        </label>
      ))}
      {props.beckons && hand}
    </fieldset>
  );
}
