import type { Desk } from './desk.ts';

const QUIET_MS = 1500;
const MOST_UNSETTLED = 100;

/** Does the storage work that a tap must not wait for, and follows other tabs. */
export function keepUp(desk: Desk): void {
  const { shelf } = desk;
  const due = new Set<string>();
  let timer: number | undefined;
  let lastChange = 0;
  let settling = false;

  function settle(): void {
    settling = true;
    shelf.together(() => {
      shelf.outbox.flush();
      for (const id of due) shelf.change(id, (folder) => folder.settle());
    });
    settling = false;
    if (shelf.isUnsaved()) schedule();
    else due.clear();
  }

  function settleIfQuiet(): void {
    timer = undefined;
    const backlog = [...due].some((id) => shelf.folder(id).unsettled.length >= MOST_UNSETTLED);
    if (backlog || shelf.isUnsaved() || performance.now() - lastChange >= QUIET_MS) settle();
    else schedule();
  }

  function schedule(): void {
    // Two tabs that always settled at the same moment would go on merging each other's journals for ever.
    timer ??= window.setTimeout(settleIfQuiet, QUIET_MS + Math.random() * 500);
  }

  shelf.subscribe((folders) => {
    if (settling) return;
    lastChange = performance.now();
    for (const { id } of folders) due.add(id);
    schedule();
  });

  addEventListener('storage', ({ key }) => desk.notice(key));

  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    desk.drafts.commit();
    // A hidden tab may never run again.
    if (shelf.isUnsaved()) settle();
  });

  // A page restored from the back-forward cache has missed every storage event.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) desk.notice(null);
  });
}
