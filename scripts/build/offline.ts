import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest, and a service worker that keeps every game. `src/web/platform/offline.ts` registers it. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Recess Arcade',
      short_name: 'Recess',
      description: 'Maths games for children aged 7 to 12.',
      theme_color: '#fff8ec',
      background_color: '#fff8ec',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      cacheId: 'recess-arcade',
      globPatterns: ['**/*.{html,js,css,svg,woff2}'],
      // A child's device never fetches the teacher's pages.
      globIgnores: ['assets/teacher/**'],
      // Routes are hashes, so no other address is the page: not `api/`, and not another app's on this origin.
      navigateFallback: null,
      cleanupOutdatedCaches: false,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
