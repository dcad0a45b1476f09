// The service worker. Routes are hashes, so it answers for the built files alone: not `api/`, and not another app's.
import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';

declare const self: Window & { __WB_MANIFEST: PrecacheEntry[]; skipWaiting(): Promise<void> };

setCacheNameDetails({ prefix: 'recess-arcade' });
self.addEventListener('message', ({ data }) => data?.type === 'SKIP_WAITING' && self.skipWaiting());
clientsClaim();
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
