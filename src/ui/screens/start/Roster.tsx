import type { ReactNode } from 'react';
import type { Character } from '../../../rules/character.ts';
import { copyOf } from '../../../rules/creation.ts';
import { lookOf } from '../../../rules/look.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { boxesOf, hasHp, statusOf } from '../../../rules/status.ts';
import { nameOf, plural } from '../../../rules/words.ts';
import { emptyBin } from '../../../store/removing.ts';
import { inPartyOrder, type Sheet } from '../../../store/state.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { useTable } from '../../../store/tableState.ts';
import { sheetAddress } from '../../controls/address.ts';
import { Button, ButtonRow, IconButton } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { UpdateOffer } from '../../features/device/UpdateOffer.tsx';
import { Emblem } from '../../pieces/Emblem.tsx';
import { act } from '../../pieces/play.tsx';

function summaryOf(character: Character): string {
  const { rules, stress, hp, maxHp } = character;
  return [
    ruleSetName(rules),
    `stress ${stress}/${boxesOf(character)}`,
    hasHp(character) && `HP ${hp}/${maxHp}`,
    character.benched && 'benched',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The GM's list holds the players' own sheets, and deleting one takes it from under that player's finger. */
function remove(id: string, name: string): void {
  const bin = (): boolean => act(id, { type: 'bin', binned: true });
  const { view } = useTable.getState();
  const isPlayers = store.authorFor(id)?.role === 'gm' && view?.owners[id] !== null;
  if (!isPlayers) return void bin();
  askFirst({
    title: `Delete ${name} for their player too?`,
    body: 'This sheet is at your table, so it goes to the bin on its player’s device as well. They are told, and can restore it.',
    yes: 'Move to the bin',
    onYes: bin,
  });
}

function Entry({ sheet: { id, character } }: { sheet: Sheet }): ReactNode {
  const name = nameOf(character);
  const isSeated = useCharacterStore(() => store.isSeated(id));
  return (
    <li className="flex flex-wrap items-center justify-end rounded-2xl boxed pr-2">
      <Emblem {...lookOf(character)} picture={character.picture} className="ml-3 size-12 narrow:hidden" />
      <a href={sheetAddress(id)} className="grow basis-32 rounded-2xl p-3">
        <span className="flex flex-wrap items-baseline gap-x-3 font-serif text-xl font-bold">
          <bdi className="line-clamp-2">{name}</bdi>{' '}
          <span className="text-base text-ember">{statusOf(character).join(' · ')}</span>
        </span>{' '}
        <span className="text-sm text-soft">
          {summaryOf(character)}
          {isSeated && ' · at the table'}
        </span>
      </a>
      <IconButton
        icon="copy"
        look="quiet"
        label={`Duplicate ${name}`}
        onClick={() => store.create((copy, seat) => copyOf(character, copy, seat))}
      />
      <IconButton icon="bin" look="quiet" label={`Delete ${name}`} onClick={() => remove(id, name)} />
    </li>
  );
}

function Bin({ sheets }: { sheets: Sheet[] }): ReactNode {
  const empty = (): void =>
    askFirst({
      title: 'Empty the bin?',
      body: `This removes ${plural(sheets.length, 'character')} from this browser for good. It can’t be undone.`,
      yes: 'Delete for good',
      onYes: () =>
        emptyBin(
          store,
          sheets.map(({ id }) => id),
        ),
    });
  const aside = (
    <Button look="link" onClick={empty}>
      Empty the bin
    </Button>
  );
  return (
    <Section title="Bin" aside={aside}>
      <ul className="stack gap-2">
        {sheets.map(({ id, character }) => (
          <li key={id}>
            <ButtonRow className="justify-between rounded-2xl border border-dashed border-edge py-2 pr-2 pl-4 sm:pl-6">
              <span className="grow basis-40 text-soft">
                <bdi className="font-serif text-lg font-bold">{nameOf(character)}</bdi> · {summaryOf(character)}
              </span>
              <Button
                aria-label={`Restore ${nameOf(character)}`}
                onClick={() => act(id, { type: 'bin', binned: false })}
              >
                Restore
              </Button>
            </ButtonRow>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Roster(): ReactNode {
  const sheets = inPartyOrder(useCharacterStore((state) => state.sheets));
  const kept = sheets.filter(({ character }) => !character.binned);
  const binned = sheets.filter(({ character }) => character.binned);
  return (
    <>
      <h1 className="pt-2 font-serif text-3xl font-bold sm:text-4xl narrow:text-2xl">Your characters</h1>
      <p aria-live="polite" aria-atomic className="sr-only">
        {plural(kept.length, 'character')}, and {binned.length} in the bin
      </p>
      <UpdateOffer />
      {kept.length === 0 && <Hint>Nobody here. Make someone new below, or restore one from the bin.</Hint>}
      <ul className="stack gap-2 empty:hidden">
        {kept.map((sheet) => (
          <Entry key={sheet.id} sheet={sheet} />
        ))}
      </ul>
      {binned.length > 0 && <Bin sheets={binned} />}
    </>
  );
}
