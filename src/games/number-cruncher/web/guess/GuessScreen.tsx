import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { announce } from '../../../../web/ui/announce.ts';
import type { PlayProps } from '../../../../web/ui/screens.ts';
import { middleOf } from '../../rules/halving.ts';
import { eventIn, missIn, solvedTracks } from '../../rules/history.ts';
import { readTypedNumber } from '../../rules/typed-number.ts';
import type { CruncherTypes, TrackSolved } from '../../rules/types.ts';
import type { CruncherWords } from '../../words/en/game.ts';
import { guessSpeech, hintSpeech, narration, problemSpeech, trackSpeech } from '../../words/speech.ts';
import { Cog } from '../art/Cog.tsx';
import { OpenCrate } from '../art/Crate.tsx';
import { Jar } from '../art/Jar.tsx';
import { Robot } from '../art/Robot.tsx';
import { yard } from '../art/Yard.tsx';
import { DrawStory } from '../draw/DrawStory.tsx';
import { TrackDialog } from '../draw/TrackDialog.tsx';
import { Keypad } from '../parts/Keypad.tsx';
import { OnwardButton } from '../parts/OnwardButton.tsx';
import { StatusLine } from '../parts/StatusLine.tsx';
import { useStrayDigits } from '../parts/useStrayDigits.ts';
import { Acting } from './motion.ts';
import { NumberLine } from './NumberLine.tsx';
import { Tracks } from './Tracks.tsx';
import { useGuessing } from './useGuessing.ts';

type Props = PlayProps<CruncherTypes, CruncherWords> & { typedAhead: string };

/** A press anywhere on the scene leaves the focus in the guess field. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('input, dialog')) event.preventDefault();
}

export function GuessScreen(props: Props): JSX.Element {
  const { words, view, steps, result, finish } = props;
  const scene = useRef<HTMLDivElement>(null);
  const guessing = useGuessing(props, props.typedAhead);
  const { field, text, problem, hint, revealed } = guessing;
  const [opened, setOpened] = useState<TrackSolved>();

  const step = steps.findLast(({ move }) => move.type === 'guess');
  const miss = missIn(step);
  const secret = eventIn(step, 'out-of-tries')?.secret;
  const isFreshTrack = view.track > 1 && !miss && !revealed;
  const typed = readTypedNumber(text);
  const aimed = 'value' in typed && typed.value <= view.max ? typed.value : undefined;
  const marked = secret ?? aimed ?? (hint === 'middle' ? middleOf(view) : undefined);
  const speech = problem
    ? problemSpeech(words, view, problem)
    : hint
      ? hintSpeech(words, view, hint)
      : isFreshTrack
        ? trackSpeech(words, view)
        : guessSpeech(words, view, step);

  useStrayDigits((digit) => {
    field.current?.focus({ preventScroll: true });
    guessing.type(digit);
  });

  const stepAtOpening = useRef(step);
  useLayoutEffect(() => announce(...narration(words, view, step)), [step]);
  useLayoutEffect(() => scene.current?.addEventListener('mousedown', keepFocus), []);

  // Typing redraws none of these.
  const held = secret ?? miss?.value ?? revealed?.secret;
  const holding = held && step?.before.level === view.level ? words.number(held) : '?';
  const robot = useMemo(() => <Robot mood={speech.mood} holding={holding} />, [speech.mood, holding]);
  const status = useMemo(() => <StatusLine words={words} {...view} />, [words, view.bank]);
  const jar = useMemo(() => <Jar spares={view.bank} />, [view.bank]);
  const solved = useMemo(() => solvedTracks(steps, view.level), [view.level, view.track]);

  return (
    <div ref={scene} class="nc-play" data-tracks={view.tracks.length}>
      {status}
      <div class="nc-scenery">
        {yard}
        {robot}
      </div>
      <div class={`nc-bubble ${speech.tone ?? ''}`}>
        <p id="nc-speech" data-read>
          <b>{speech.headline}</b> <span>{speech.line}</span> <span class="nc-extra">{speech.extra}</span>
        </p>
      </div>
      <div class="nc-bank" aria-hidden="true">
        {jar}
        {view.earned > 0 && (
          <span key={view.earned} class="nc-earned">
            <Cog />+{words.number(view.earned)}
          </span>
        )}
        <b>{words.spares(view.bank)}</b>
        <span class="nc-flying-spare">
          <Cog />
        </span>
      </div>

      <div class="nc-freight">
        {revealed ? (
          <DrawStory words={words} draw={revealed} />
        ) : (
          <NumberLine
            words={words}
            view={view}
            bitten={miss?.ruledOut ? step?.before : undefined}
            marked={marked}
            onPick={(value) => guessing.setText(String(value))}
          />
        )}
      </div>
      <Tracks
        words={words}
        view={view}
        solved={solved}
        aimed={aimed}
        revealing={revealed !== undefined}
        onOpen={setOpened}
      />
      {step && step !== stepAtOpening.current && <Acting scene={scene} step={step} />}

      <div class={view.triesLeft > 0 ? 'card nc-signal-box' : 'card nc-signal-box on-spares'}>
        <h2 id="nc-turn" class="awning">
          {result ? words.track(view.track) : words.turn(view)}
        </h2>
        {result ? (
          <>
            <OpenCrate label={holding} />
            <OnwardButton onPress={finish}>{words.keypad.seeScore}</OnwardButton>
          </>
        ) : (
          <Keypad
            words={words}
            field={field}
            text={text}
            max={view.max}
            refused={problem !== undefined}
            action={revealed ? words.keypad.next : words.keypad.guess}
            onText={guessing.setText}
            onKey={guessing.type}
            onErase={guessing.erase}
            onHint={guessing.askHint}
            onGuess={guessing.guess}
          />
        )}
      </div>
      {opened && (
        <TrackDialog
          words={words}
          draw={opened}
          guesses={view.tracks[opened.track - 1]?.guesses ?? []}
          tries={view.tries}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}
