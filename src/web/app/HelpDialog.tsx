import type { JSX } from 'preact';
import { shellWords } from '../platform/language.ts';
import { chooseStill, still } from '../platform/motion.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { LanguageSwitch } from '../ui/LanguageSwitch.tsx';
import { pageInfo } from '../ui/page.ts';
import { Segments } from '../ui/Segments.tsx';

export function HelpDialog({ onClose }: { onClose(): void }): JSX.Element {
  const words = shellWords().help;
  const { help = words.arcade, newGame } = pageInfo.value ?? {};
  return (
    <Dialog title={words.title} onClose={onClose}>
      <ul class="help-lines">
        {help.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div class="actions">
        <LanguageSwitch />
        <Segments
          label={words.pictures}
          choices={[
            { value: false, name: words.moving },
            { value: true, name: words.still },
          ]}
          value={still.value}
          onChange={chooseStill}
        />
      </div>
      <div class="actions">
        {newGame && (
          <button
            type="button"
            class="button"
            onClick={() => {
              onClose();
              newGame();
            }}
          >
            {words.newGame}
          </button>
        )}
        <button type="button" class="button primary" onClick={onClose}>
          {words.done}
        </button>
      </div>
    </Dialog>
  );
}
