import type { JSX } from 'preact';
import { Dialog } from '../controls/Dialog.tsx';
import { Segments } from '../controls/Segments.tsx';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { shellWords } from './language.ts';
import { chooseStill, still } from './motion.ts';
import { pageInfo } from './page.ts';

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
