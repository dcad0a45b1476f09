import { Why } from './Why.tsx';
import './guess.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readTypedNumber } from '../../../../text/typed-number.ts';
import { announce } from '../../../../web/ui/announce.ts';
import { eventIn, missIn, solvedTracks } from '../../rules/history.ts';
import type { TrackSolved } from '../../rules/types.ts';
import { narration, speechFor } from '../../words/speech.ts';
import { Cog } from '../art/Cog.tsx';
import { OpenCrate } from '../art/Crate.tsx';
import { Jar } from '../art/Jar.tsx';
import { Robot } from '../art/Robot.tsx';
import { yard } from '../art/Yard.tsx';
import { DrawStory } from '../draw/DrawStory.tsx';
import { TrackDialog } from '../draw/TrackDialog.tsx';
import { Bubble } from '../parts/Bubble.tsx';
import { Keypad } from '../parts/Keypad.tsx';
import { OnwardButton } from '../parts/OnwardButton.tsx';
import { StatusLine } from '../parts/StatusLine.tsx';
import { actOut } from './motion.ts';
import { NumberLine } from './NumberLine.tsx';
import { Tracks } from './Tracks.tsx';
import { type GuessProps, useGuessing } from './useGuessing.ts';

/** A press anywhere on the scene leaves the focus in the guess field. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest('input, dialog')) event.preventDefault();
}

export function GuessScreen(props: GuessProps): JSX.Element {
  const { words, view, steps, result, show } = props;
  const scene = useRef<HTMLDivElement>(null);
  const { problem, hint, ...typing } = useGuessing(props);
  const [opened, setOpened] = useState<TrackSolved>();

  const step = steps.findLast(({ move }) => move.type === 'guess');
  const miss = missIn(step);
  const revealed = show.scene?.type === 'track-solved' ? show.scene : undefined;
  const secret = eventIn(step, 'out-of-tries')?.secret;
  const typed = readTypedNumber(typing.text);
  const aimed = 'value' in typed && typed.value <= view.max ? typed.value : undefined;
  const speech = speechFor(words, view, { step, problem, hint, revealed });

  const stepAtOpening = useRef(step);
  useEffect(() => announce(...narration(words, view, step)), [step]);
  useLayoutEffect(() => {
    if (step !== stepAtOpening.current) actOut(scene.current as Element, step);
  }, [step]);
  useLayoutEffect(() => scene.current?.addEventListener('mousedown', keepFocus), []);

  // Typing redraws none of these.
  const held = secret ?? miss?.value ?? revealed?.secret;
  const holding = held && step?.before.level === view.level ? words.number(held) : '?';
  const robot = useMemo(() => <Robot mood={speech.mood} holding={holding} />, [speech.mood, holding]);
  const status = useMemo(() => <StatusLine words={words} {...view} />, [words, view.bank]);
  const jar = useMemo(() => <Jar spares={view.bank} />, [view.bank]);
  const solved = useMemo(() => solvedTracks(steps, view.level), [view.level, view.track]);

  return (
    <div ref={scene} class={revealed ? 'nc-play revealing' : 'nc-play'} data-tracks={view.tracks.length}>
      {status}
      <div class="nc-scenery">
        {yard}
        {robot}
      </div>
      <Bubble {...speech}>{speech.why && <Why key={step} title={speech.headline} lines={speech.why} />}</Bubble>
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
          <DrawStory key={revealed} words={words} draw={revealed} asks />
        ) : (
          <NumberLine
            words={words}
            view={view}
            bitten={miss?.ruledOut ? step?.before : undefined}
            stray={miss?.ruledOut === 0 ? miss.value : undefined}
            marked={secret ?? aimed ?? hint?.guess}
            onPick={(value) => typing.onText(String(value))}
          />
        )}
      </div>
      <Tracks {...{ words, view, solved, aimed }} onOpen={setOpened} />

      <div class={view.triesLeft > 0 ? 'card nc-signal-box' : 'card nc-signal-box on-spares'}>
        <h2 id="nc-turn" class="awning">
          <span class={show.isHeld ? undefined : 'sr-only'}>{words.track(view.track)}</span>{' '}
          {!show.isHeld && words.nextTry(view)}
        </h2>
        {result ? (
          <>
            <OpenCrate label={holding} />
            <OnwardButton onPress={show.goOn}>{words.keypad.seeScore}</OnwardButton>
          </>
        ) : (
          <Keypad
            {...typing}
            words={words.keypad}
            max={view.max}
            refused={problem !== undefined}
            describedBy="nc-speech nc-turn"
            action={revealed ? words.keypad.next : words.keypad.guess}
          />
        )}
      </div>
      {opened && <TrackDialog words={words} draw={opened} tracks={view.tracks} onClose={() => setOpened(undefined)} />}
    </div>
  );
}
