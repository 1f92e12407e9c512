import { useSyncExternalStore } from 'react';

// Screens live in the fragment, as #/screen/detail, so that the app works from any folder of any static host.

export interface Address {
  screen: string;
  detail: string;
}

export function addressOf(hash: string): Address {
  const [, screen = '', detail = ''] = /^#\/([^/]*)\/?(.*)$/s.exec(hash) ?? [];
  return { screen, detail };
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): Address {
  return addressOf(useSyncExternalStore(subscribe, () => location.hash));
}

export function go(hash: string): void {
  location.hash = hash;
}

/** Goes there and leaves no step for Back, which would only bounce forward again. */
export function redirect(hash: string): void {
  location.replace(hash);
}

export function sheetAddress(id: string): string {
  return `#/sheet/${id}`;
}

export function goToSheet(id: string): void {
  go(sheetAddress(id));
}

/** This app's own address, to which a fragment can be added. */
export function ownAddress(): string {
  return location.origin + location.pathname;
}

export function isLocalhost(): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}
