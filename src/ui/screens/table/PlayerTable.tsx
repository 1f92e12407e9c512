import { type ReactNode, useEffect, useState } from 'react';
import { rollsAmong } from '../../../journal/shownScene.ts';
import type { Summary } from '../../../journal/summary.ts';
import { isFinishedMood } from '../../../rules/status.ts';
import { characterInPlay } from '../../../store/seating.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { tableClient } from '../../../store/table.ts';
import { summariesOf, useTable } from '../../../store/tableState.ts';
import { go, goToSheet } from '../../controls/address.ts';
import { SceneForPlayer } from '../../features/scene/ShownScene.tsx';
import { Companion } from '../../pieces/Companion.tsx';
import { FeedItem } from '../../pieces/FeedItem.tsx';
import { NavLink, Screen } from '../../pieces/Screen.tsx';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { Lobby } from './Lobby.tsx';
import { PlayerNameField } from './PlayerNameField.tsx';
import { Presence } from '../../pieces/Presence.tsx';
import { ConnectionStatus } from '../../pieces/ConnectionStatus.tsx';

const ROLLS_SHOWN = 12;

function Rolls({ party }: { party: Summary[] }): ReactNode {
  const rolls = rollsAmong(
    party,
    useTable(({ scene }) => scene),
  );
  return (
    <Section title="Rolls">
      {rolls.length === 0 && <Hint>Everyone’s rolls show here.</Hint>}
      <ol>
        {rolls.slice(0, ROLLS_SHOWN).map(({ id, ...roll }) => (
          <FeedItem key={id + roll.at} {...roll} />
        ))}
      </ol>
    </Section>
  );
}

function leave(): void {
  askFirst({
    title: 'Leave this table?',
    body: 'Your characters stay on this device. You will need the table’s code to come back.',
    yes: 'Leave the table',
    onYes() {
      // With no server to tell, the GM just sees this player as away.
      if (tableClient.ask({ type: 'leave' })) store.setMembership(undefined);
      go('#/');
    },
  });
}

/** The party as a player sees it: names, status and rolls, and the ways to a character. */
export function PlayerTable(): ReactNode {
  const table = useTable();
  const { handed } = table;
  // The view comes a moment before the party, which would then push the page about.
  const view = table.connection.kind === 'connecting' ? undefined : table.view;
  const seats = useCharacterStore(({ membership }) => membership?.seats);
  const playing = useCharacterStore(characterInPlay);
  const [adding, setAdding] = useState(false);
  const party = summariesOf(table).filter(({ inParty, mood }) => inParty || isFinishedMood(mood));
  const choosing = playing === undefined || adding;

  // A player who waits here for a character is taken straight to it.
  useEffect(() => {
    if (handed === undefined) return;
    useTable.setState({ handed: undefined });
    goToSheet(characterInPlay(store.state.getState()) ?? handed);
  }, [handed]);

  return (
    <Screen title="Brink table" nav={<NavLink to="party">Party</NavLink>}>
      <div className="mx-auto stack w-full max-w-3xl gap-4 px-4 pt-6 pb-10 sm:px-8">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <div>
            <h1 className="font-serif text-3xl font-bold sm:text-4xl">
              {choosing ? 'Who are you playing?' : 'The party'}
            </h1>
            <p className="text-soft">
              <ConnectionStatus />
            </p>
          </div>
          {playing && (
            <Button look="solid" onClick={() => goToSheet(playing)}>
              Back to my sheet
            </Button>
          )}
        </div>
        {!view && <Hint>The rest of the party appears when the table’s server answers.</Hint>}
        {choosing && view && <PlayerNameField />}
        {choosing && view && <Lobby view={view} />}
        {!choosing && view && (
          <>
            <div className="stack gap-2 sm:grid-cols-2">
              {party.map((summary) => (
                <Companion
                  key={summary.id}
                  summary={summary}
                  aside={seats?.includes(summary.id) ? <span>yours</span> : <Presence id={summary.id} />}
                />
              ))}
            </div>
            <SceneForPlayer id={playing} />
            <Rolls party={party} />
            <PlayerNameField />
          </>
        )}
        <ButtonRow className="mt-2 border-t border-line pt-4 max-sm:*:grow">
          {playing && (
            <Button onClick={() => setAdding(!adding)}>
              {adding ? 'Back to the party' : 'Play another character'}
            </Button>
          )}
          <Button onClick={leave}>Leave the table…</Button>
        </ButtonRow>
      </div>
    </Screen>
  );
}
