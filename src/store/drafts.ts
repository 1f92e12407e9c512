import { tryAction } from '../formats/validate.ts';
import type { Action } from '../rules/action.ts';
import { isRefusal, type Refusal } from '../rules/refusal.ts';
import type { SavedCharacters } from '../storage/savedCharacters.ts';
import { NO_SHEET, type Recorder } from './recorder.ts';

/** This tab's one edit in progress. It is stored at every keystroke, and becomes one entry when it is committed. */
export class Drafts {
  readonly #saved: SavedCharacters;
  readonly #recorder: Recorder;
  #draft: { id: string; change: Action } | undefined;

  constructor(saved: SavedCharacters, recorder: Recorder) {
    this.#saved = saved;
    this.#recorder = recorder;
  }

  get action(): Action | undefined {
    return this.#draft?.change;
  }

  /** A refused edit leaves the last draft as it was. */
  save(id: string, action: Action): Refusal | undefined {
    const { view, isNewer } = this.#saved.get(id);
    const outcome = view && !isNewer ? tryAction(view.character, action) : NO_SHEET;
    if (isRefusal(outcome) && outcome.kind !== 'idle') return outcome;
    if (this.#draft && this.#draft.id !== id) this.commit();
    this.adopt(id);
    this.#draft = { id, change: action };
    this.#saved.saveDraft(id, action);
    return undefined;
  }

  commit(): void {
    const draft = this.#draft;
    if (!draft) return;
    this.#draft = undefined;
    this.#saved.together(() => {
      this.#recorder.record([draft]);
      this.#saved.saveDraft(draft.id, null);
    });
  }

  /** Makes entries of what other tabs were typing, which is how a killed tab's last words are kept. */
  adopt(id: string): void {
    const save = this.#saved.get(id);
    if (!save.view || save.isNewer) return;
    for (const draft of this.#saved.draftsOf(save)) {
      this.#saved.change(id, () => {
        this.#recorder.record([{ id, change: draft.value }]);
        this.#saved.dropDraft(save, draft);
      });
    }
  }
}
