import { computed, effect, untracked } from '@preact/signals';
import { visit } from '../platform/route.ts';
import { hush, readingOn, say, voice } from '../platform/speech.ts';
import { announcements } from './announce.ts';
import { topLayer } from './focus.ts';

/** Long enough for a card and its announcement to arrive together. */
const GATHER_MS = 120;

const bare = (text: string): string =>
  ` ${
    text
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join(' ') ?? ''
  } `;
const sentencesOf = (text: string): string[] =>
  text
    .replace(/([.!?…]) /g, '$1\n')
    .split('\n')
    .filter((sentence) => bare(sentence).trim());

/** What can be seen. A screen reader's account of a picture is left out. */
function sentencesIn(part: HTMLElement): string[] {
  // biome-ignore lint/performance/useDomNodeTextContent: it leaves out what is hidden, and ends each line
  const within = (element: HTMLElement): string[] => sentencesOf(element.innerText);
  const unseen = [...part.querySelectorAll<HTMLElement>('.sr-only')].flatMap(within);
  return within(part).filter((sentence) => !unseen.includes(sentence));
}

function partsShown(): HTMLElement[] {
  return [...topLayer().querySelectorAll<HTMLElement>('[data-read]')].filter(
    (part) => part.getClientRects().length > 0 && !part.parentElement?.closest('[data-read]'),
  );
}

/** Reads what is marked `data-read`, then whatever appears or is announced, until it is called off. */
function startReading(): () => void {
  const shownIn = new WeakMap<Element, string[]>();
  let lastAnnounced = announcements.peek().at(-1)?.id ?? -1;
  // A verdict is both announced and shown, in either order. These two keep it from being read twice.
  let announced = '';
  let shownSincePress = '';
  let hasPressed = true;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function newlyShown(): string[] {
    return partsShown().flatMap((part) => {
      const before = shownIn.get(part) ?? [];
      const now = sentencesIn(part);
      shownIn.set(part, now);
      return now.filter((sentence) => !before.includes(sentence));
    });
  }

  function read(): void {
    timer = undefined;
    const news = announcements.peek().filter(({ id }) => id > lastAnnounced);
    lastAnnounced = news.at(-1)?.id ?? lastAnnounced;
    const told = news.flatMap(({ text }) => sentencesOf(text));
    if (hasPressed && told.length > 0) announced = '';
    announced += bare(told.join(' '));
    const shown = newlyShown().filter((sentence) => !announced.includes(bare(sentence)));
    const sentences = [...told.filter((sentence) => !shownSincePress.includes(bare(sentence))), ...shown];
    shownSincePress += bare(shown.join(' '));
    if (sentences.length === 0) return;
    // The player has moved on from whatever is still being read.
    if (hasPressed) hush();
    hasPressed = false;
    sentences.forEach(say);
  }

  function onPress(): void {
    hasPressed = true;
    shownSincePress = '';
  }

  // An announcement changes the page too.
  const changes = new MutationObserver(() => {
    timer ??= setTimeout(read, GATHER_MS);
  });
  changes.observe(document.body, { childList: true, characterData: true, subtree: true });
  const presses = ['pointerdown', 'keydown'];
  for (const type of presses) addEventListener(type, onPress, true);
  const stopFollowing = visit.subscribe(() => {
    announced = '';
    hush();
  });
  // At once, as Safari lets a page begin to speak only during a press.
  read();
  return () => {
    for (const type of presses) removeEventListener(type, onPress, true);
    changes.disconnect();
    clearTimeout(timer);
    stopFollowing();
    hush();
  };
}

export function readWhileOn(): void {
  const isReading = computed(() => readingOn.value && !!voice.value);
  effect(() => (isReading.value ? untracked(startReading) : undefined));
}
