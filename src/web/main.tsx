import './app/base.css';
import './ui/controls.css';
import './app/shell.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { workOffline } from './platform/offline.ts';
import { acknowledgePresses } from './ui/acknowledge.ts';
import { watchActing } from './ui/acting.ts';
import { keepFocus } from './ui/focus.ts';
import { hideRingUntilKey } from './ui/focus-ring.ts';
import { watchPresses } from './ui/presses.ts';

acknowledgePresses();
watchPresses();
watchActing();
keepFocus();
hideRingUntilKey();
workOffline();
render(<App />, document.body.appendChild(Object.assign(document.createElement('div'), { id: 'arcade' })));
