import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The manifest, and a service worker that keeps the whole app. Every address is relative, so any folder works. */
export function offline(): Plugin[] {
  return VitePWA({
    // ui/device registers it, once the sheet is usable.
    injectRegister: false,
    manifest: {
      name: 'Brink',
      short_name: 'Brink',
      description: 'A tabletop character sheet built around stress.',
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#f3ebdd',
      theme_color: '#f3ebdd',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      // Not brink.json, which must always come from the network.
      globPatterns: ['**/*.{html,js,css,svg}'],
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}
