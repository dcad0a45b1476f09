import './shell/base.css';
import './controls/controls.css';
import './shell/shell.css';
import { render } from 'preact';
import { hideRingUntilKey } from './controls/focus-ring.ts';
import { App } from './shell/App.tsx';
import { acknowledgePresses } from './shell/acknowledge.ts';
import { watchActing } from './shell/acting.ts';
import { keepFocus } from './shell/focus.ts';
import { workOffline } from './shell/offline.ts';
import { watchPresses } from './shell/presses.ts';

acknowledgePresses();
watchPresses();
watchActing();
keepFocus();
hideRingUntilKey();
workOffline();
render(<App />, document.body.appendChild(Object.assign(document.createElement('div'), { id: 'arcade' })));
