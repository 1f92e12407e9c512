import type { CharacterStore } from './characterStore.ts';

const QUIET_MS = 1500;
const MOST_PENDING = 100;

/** Does the storage work that a tap must not wait for, and follows other tabs. */
export function saveInBackground(store: CharacterStore): void {
  const { saved } = store;
  const due = new Set<string>();
  let timer: number | undefined;
  let lastChange = 0;
  let compacting = false;

  function compact(): void {
    compacting = true;
    saved.together(() => {
      saved.writes.flush();
      for (const id of due) saved.change(id, (save) => save.compact());
    });
    compacting = false;
    if (saved.isUnsaved()) schedule();
    else due.clear();
  }

  function compactIfQuiet(): void {
    timer = undefined;
    const backlog = [...due].some((id) => saved.get(id).pending.length >= MOST_PENDING);
    if (backlog || saved.isUnsaved() || performance.now() - lastChange >= QUIET_MS) compact();
    else schedule();
  }

  function schedule(): void {
    // Two tabs that always compacted at the same moment would go on merging each other's journals for ever.
    timer ??= window.setTimeout(compactIfQuiet, QUIET_MS + Math.random() * 500);
  }

  saved.subscribe((saves) => {
    if (compacting) return;
    lastChange = performance.now();
    for (const { id } of saves) due.add(id);
    schedule();
  });

  addEventListener('storage', ({ key }) => store.storageChanged(key));

  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) return;
    store.drafts.commit();
    // A hidden tab may never run again.
    if (saved.isUnsaved()) compact();
  });

  // A page restored from the back-forward cache has missed every storage event.
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) store.storageChanged(null);
  });
}
