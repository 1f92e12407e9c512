import { Blob } from 'node:buffer';
import '@testing-library/jest-dom/vitest';
import { cleanup } from '@testing-library/react';
import { afterEach, vi } from 'vitest';

// What jsdom lacks: media queries, scrolling and modal dialogs.
vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: true }));
vi.stubGlobal('scrollTo', () => undefined);
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};

const { store } = await import('../../../src/store/store.ts');
const { usePreferences } = await import('../../../src/store/preferences.ts');
const { useOverlays } = await import('../../../src/ui/controls/overlay.ts');
const { useSelection } = await import('../../../src/ui/screens/party/selection.ts');

// jsdom's own Blob has no `stream`, which making a link needs.
vi.stubGlobal('Blob', Blob);

// jsdom has no layout, so everything counts as in view.
class Unobserved {
  observe() {}
  disconnect() {}
}
vi.stubGlobal('IntersectionObserver', Unobserved);
vi.stubGlobal('ResizeObserver', Unobserved);

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  for (const { id } of store.saved.all()) store.saved.destroy(id);
  useOverlays.setState(useOverlays.getInitialState(), true);
  usePreferences.setState(usePreferences.getInitialState(), true);
  useSelection.setState(useSelection.getInitialState(), true);
  localStorage.clear();
});
