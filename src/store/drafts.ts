import { tryAction } from '../formats/check.ts';
import type { Action } from '../rules/action.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import type { Shelf } from '../storage/shelf.ts';
import { NO_SHEET, type Recorder } from './recorder.ts';

/** This tab's one edit in progress. It is stored at every keystroke, and becomes one entry when it is committed. */
export class Drafts {
  readonly #shelf: Shelf;
  readonly #recorder: Recorder;
  #draft: { id: string; change: Action } | undefined;

  constructor(shelf: Shelf, recorder: Recorder) {
    this.#shelf = shelf;
    this.#recorder = recorder;
  }

  get current(): Action | undefined {
    return this.#draft?.change;
  }

  /** A refused edit leaves the last draft as it was. */
  save(id: string, action: Action): Refusal | undefined {
    const { view, isNewer } = this.#shelf.folder(id);
    const outcome = view && !isNewer ? tryAction(view.character, action) : NO_SHEET;
    if (isRefusal(outcome) && outcome.kind !== 'idle') return outcome;
    if (this.#draft && this.#draft.id !== id) this.commit();
    this.adopt(id);
    this.#draft = { id, change: action };
    this.#shelf.saveDraft(id, action);
    return undefined;
  }

  commit(): void {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    this.#shelf.together(() => {
      this.#recorder.record([draft]);
      this.#shelf.saveDraft(draft.id, null);
    });
  }

  /** Makes entries of what other tabs were typing, which is how a killed tab's last words are kept. */
  adopt(id: string): void {
    const folder = this.#shelf.folder(id);
    if (!folder.view || folder.isNewer) return;
    for (const draft of this.#shelf.draftsOf(folder)) {
      this.#shelf.change(id, () => {
        this.#recorder.record([{ id, change: draft.value }]);
        this.#shelf.dropDraft(folder, draft);
      });
    }
  }
}
