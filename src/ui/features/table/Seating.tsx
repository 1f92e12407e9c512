import { type ReactNode, useState } from 'react';
import type { TableView } from '../../../formats/messages.ts';
import { nameOf } from '../../../rules/words.ts';
import { inPartyOrder, type Sheet } from '../../../store/state.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { Heading, Hint } from '../../controls/Section.tsx';
import { playerName } from './playerName.ts';
import { PlayerPresenceLabel } from '../../pieces/Presence.tsx';
import { askTable } from './askTable.ts';

export function Players({ view }: { view: TableView }): ReactNode {
  const sheets = inPartyOrder(useCharacterStore((state) => state.sheets));
  const remove = (member: string, name: string): void =>
    askFirst({
      title: `Remove ${name}?`,
      body: 'Their device keeps its characters, and so does the table. They can join again until you change the code.',
      yes: 'Remove the player',
      onYes: () => askTable({ type: 'removePlayer', member }),
    });
  return (
    <>
      <Heading>Players</Heading>
      {view.players.length === 0 && <Hint>Nobody has joined yet.</Hint>}
      {view.players.map((player) => {
        const name = playerName(view, sheets, player.member);
        return (
          <ButtonRow key={player.member}>
            <span className="grow basis-40">
              {name}
              <span className="block text-sm text-soft">
                <PlayerPresenceLabel player={player} />
              </span>
            </span>
            <Button aria-label={`Remove ${name}`} onClick={() => remove(player.member, name)}>
              Remove
            </Button>
          </ButtonRow>
        );
      })}
    </>
  );
}

/**
 * Not a select, where an arrow key would hand the sheet to the first player on the way to the right one. The list stays
 * as it is after a tap, so that the second half of a double tap lands on the same button.
 */
function Recipients({ view, sheets, id }: { view: TableView; sheets: Sheet[]; id: string }): ReactNode {
  return (
    <div className="grid basis-full gap-1.5">
      {view.players.map(({ member }) => {
        const holds = view.owners[id] === member;
        return (
          <Button
            key={member}
            look={holds ? 'solid' : 'ember'}
            aria-pressed={holds}
            onClick={() => holds || askTable({ type: 'hand', seats: [{ id, member }] })}
          >
            {holds ? 'With' : 'To'} {playerName(view, sheets, member)}
          </Button>
        );
      })}
    </div>
  );
}

function Seat({ view, sheets, sheet }: { view: TableView; sheets: Sheet[]; sheet: Sheet }): ReactNode {
  const [handing, setHanding] = useState(false);
  const { id, character } = sheet;
  const name = nameOf(character);
  const seated = id in view.owners;
  const owner = view.owners[id];
  const canHand = seated && (handing || view.players.some(({ member }) => member !== owner));
  return (
    <ButtonRow>
      <span className="grow basis-40">
        <bdi className="font-serif font-bold">{name}</bdi>{' '}
        {character.binned ? '(in the bin)' : character.dead && '(dead)'}
      </span>
      <ButtonRow>
        {canHand && (
          <Button aria-label={`Hand over ${name}`} aria-expanded={handing} onClick={() => setHanding(!handing)}>
            Hand over…
          </Button>
        )}
        {seated ? (
          <Button aria-label={`Take off the table: ${name}`} onClick={() => askTable({ type: 'release', id })}>
            Take off
          </Button>
        ) : (
          <Button aria-label={`Seat ${name}`} onClick={() => store.bringToTable(id)}>
            Seat
          </Button>
        )}
      </ButtonRow>
      {canHand && handing && <Recipients view={view} sheets={sheets} id={id} />}
    </ButtonRow>
  );
}

/** Every character on the GM's device: those at the table can be handed out, and the rest can be seated. */
export function Seats({ view }: { view: TableView }): ReactNode {
  const sheets = inPartyOrder(useCharacterStore((state) => state.sheets)).filter(
    ({ id, character }) => !character.binned || id in view.owners,
  );
  return (
    <>
      <Heading>Characters</Heading>
      {sheets.length === 0 && <Hint>Players bring their own. Any that you make or import here can be handed out.</Hint>}
      {sheets.map((sheet) => (
        <Seat key={sheet.id} view={view} sheets={sheets} sheet={sheet} />
      ))}
    </>
  );
}
