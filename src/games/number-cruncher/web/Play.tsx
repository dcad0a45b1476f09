import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { PlayProps } from '../../../web/ui/screens.ts';
import { usePresenter } from '../../../web/ui/usePresenter.ts';
import type { CruncherTypes } from '../rules/types.ts';
import type { CruncherWords } from '../words/choices.ts';
import { GuessScreen } from './guess/GuessScreen.tsx';
import { LevelScreen } from './level/LevelScreen.tsx';
import { beatsOf, isStillHeld } from './show.ts';

export function Play(props: PlayProps<CruncherTypes, CruncherWords>): JSX.Element {
  const { words, steps, draft } = props;
  const show = usePresenter(props, beatsOf, isStillHeld(steps.at(-1), draft));
  const typedAhead = useRef('');
  const level = show.scene?.type === 'level-complete' ? show.scene : undefined;
  if (!level) return <GuessScreen {...props} show={show} typedAhead={typedAhead.current} />;

  function leave(digit: string): void {
    typedAhead.current = digit;
    draft.write(level?.level);
    show.goOn();
  }
  return <LevelScreen words={words} level={level} steps={steps} onNext={leave} />;
}
