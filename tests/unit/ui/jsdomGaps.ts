import { vi } from 'vitest';

// What jsdom lacks: media queries and modal dialogs. Import this before any component that needs either.

vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: true }));

HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
