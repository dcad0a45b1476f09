import type { ComponentChildren } from 'preact';

/** Picks out a sentence's numbers in bold. `classOf` is given each one's place among them. */
export function boldNumbers(sentence: string, classOf?: (place: number) => string): ComponentChildren {
  return sentence.split(/(\d+(?:[.,]\d+)?)/).map((part, index) =>
    index % 2 ? (
      <b key={index} class={classOf?.((index - 1) / 2)}>
        {part}
      </b>
    ) : (
      part
    ),
  );
}
