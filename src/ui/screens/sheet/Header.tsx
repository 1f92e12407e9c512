import { type ReactNode, useEffect } from 'react';
import { moodOf } from '../../../rules/status.ts';
import { bylineOf, nameOf } from '../../../rules/words.ts';
import { store } from '../../../store/store.ts';
import { isEnter } from '../../controls/enterKey.ts';
import { ConnectionStatus } from '../../pieces/ConnectionStatus.tsx';
import { LaterPart } from '../../pieces/dialogs.tsx';
import { OwnEmblem } from '../../pieces/Emblem.tsx';
import { useDraft } from '../../pieces/useDraft.ts';
import { useCharacter, useColour, useField, useReadOnly, useSheetId } from '../../pieces/context.ts';
import { MOODS, Status } from '../../pieces/Status.tsx';

const PAUSE_MS = 1500;

function NameField(): ReactNode {
  const id = useSheetId();
  const readOnly = useReadOnly();
  const saved = useField('name');
  const draft = useDraft(id, saved, (text) => ({ type: 'write', field: 'name', text }));
  // A new player types a name and puts the tablet down. The table shouldn't have to wait for their next tap.
  const untold = draft.value !== saved && draft.value !== '' && !draft.error && store.isSeated(id);
  useEffect(() => {
    if (!untold) return undefined;
    const timer = setTimeout(() => store.drafts.commit(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [untold, draft.value]);
  return (
    <>
      <h1 className="sr-only">{nameOf({ name: saved })}</h1>
      <input
        aria-label="Name"
        placeholder={readOnly ? 'Unnamed' : 'Name your character'}
        dir="auto"
        autoComplete="off"
        enterKeyHint="done"
        spellCheck={false}
        readOnly={readOnly}
        aria-invalid={draft.error !== undefined}
        className="min-h-11 w-full truncate rounded-md text-left font-serif text-2xl leading-[1.35]! font-bold placeholder:text-[0.7em] placeholder:font-normal placeholder:italic sm:text-4xl short:text-2xl narrow:text-base"
        value={draft.value}
        onChange={({ target }) => draft.change(target.value)}
        onBlur={draft.commit}
        onKeyDown={(event) => {
          if (!isEnter(event)) return;
          draft.commit();
          // Only leaving the field puts an on-screen keyboard away.
          if (matchMedia('(pointer: coarse)').matches) event.currentTarget.blur();
        }}
      />
      {draft.error && (
        <p role="alert" className="absolute top-full rounded-b-xl bg-ink px-4 py-2 font-semibold text-card">
          {draft.error}
        </p>
      )}
    </>
  );
}

function Byline(): ReactNode {
  const byline = useCharacter(bylineOf);
  const id = useSheetId();
  return (
    <p className="pointer-events-none -mt-1.5 truncate text-sm text-soft empty:hidden">
      <ConnectionStatus id={id} />
      {id && <LaterPart name="WhoseTurn" id={id} />}
      {byline}
    </p>
  );
}

/** Stays in view while scrolling. Its height never changes, so that nothing moves under a finger. */
export function Header(): ReactNode {
  const mood = useCharacter(moodOf);
  const colour = useColour();
  return (
    <header
      data-colour={colour}
      className={`top-0 z-10 border-b-3 border-(--own) roomy:sticky ${MOODS[mood] || 'bg-paper'}`}
    >
      <div className="mx-auto flex h-16 max-w-7xl items-center gap-2 px-2 sm:h-20 sm:gap-4 sm:px-6 short:h-16 narrow:gap-1">
        <OwnEmblem className="size-12 sm:size-17 short:size-12 narrow:hidden" />
        <div className="min-w-0 grow">
          <NameField />
          <Byline />
        </div>
        <Status
          className={`h-full max-sm:text-[min(0.875rem,4.5vw)] ${mood === 'calm' ? 'w-[min(6rem,36vw)] sm:w-44' : 'w-[min(10.5rem,54vw)] sm:w-72'}`}
          sizes={[
            'text-[min(2.25rem,11vw)] sm:text-5xl short:text-4xl',
            'text-[min(1.5rem,7.5vw)] sm:text-[2.5rem] short:text-3xl',
          ]}
        />
      </div>
    </header>
  );
}
