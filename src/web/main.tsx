import './app/base.css';
import './ui/controls.css';
import './app/shell.css';
import { render } from 'preact';
import { App } from './app/App.tsx';
import { workOffline } from './platform/offline.ts';
import { keepFocus } from './ui/focus.ts';
import { hideRingUntilKey } from './ui/focus-ring.ts';
import { watchPresses } from './ui/presses.ts';

watchPresses();
keepFocus();
hideRingUntilKey();
workOffline();
render(<App />, document.body.appendChild(Object.assign(document.createElement('div'), { id: 'arcade' })));
