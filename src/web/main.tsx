import './app/base.css';
import './ui/controls.css';
import './app/shell.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { leaveFocusOutsideFrame } from './platform/framed.ts';
import { loadShellWords } from './platform/language.ts';
import { workOffline } from './platform/offline.ts';
import { followTranslator } from './platform/translated.ts';
import { keepFocus } from './ui/focus.ts';
import { hideRingUntilKey } from './ui/focus-ring.ts';
import { watchPresses } from './ui/presses.ts';
import { readWhileOn } from './ui/reader.ts';

function start(): void {
  leaveFocusOutsideFrame();
  watchPresses();
  keepFocus();
  hideRingUntilKey();
  workOffline();
  readWhileOn();
  const root = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'arcade' }));
  followTranslator(root);
  render(<App />, root);
  // Without its words the arcade can say nothing, as in a frame that lets it fetch no script.
  loadShellWords().catch(() => document.getElementById('blocked')?.removeAttribute('hidden'));
}

// The page has checked the browser.
if (document.getElementById('too-old')?.hidden) start();
