import { type ReactNode, useInsertionEffect } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { store, useCharacterStore } from '../../../store/store.ts';
import { go } from '../../controls/address.ts';
import { downloadEverything } from '../../pieces/download.ts';
import { NavButton, NavLink, Screen } from '../../pieces/Screen.tsx';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Hint } from '../../controls/Section.tsx';
import { WhenPrinted } from '../../features/paper/WhenPrinted.tsx';
import { StartTableButton } from '../../features/table/PlayTogether.tsx';
import { ChooseRulesButton, GmPanel } from '../../features/table/GmPanel.tsx';
import { Bench } from './Bench.tsx';
import { Feed } from './Feed.tsx';
import { GroupBar } from './GroupBar.tsx';
import './party.css';
import { PartyCard } from './PartyCard.tsx';
import { partyOf } from './selection.ts';

function Nobody({ live }: { live: boolean }): ReactNode {
  return (
    <div className="col-span-full row-span-full grid content-center justify-items-center gap-3 py-10 text-center">
      <p className="font-serif text-2xl font-bold">Nobody is in the party yet</p>
      <Hint>
        {live
          ? 'Players appear here as they join.'
          : 'Every character in this browser takes a seat here. Start a table to see your players’ tablets too.'}
      </Hint>
      <ButtonRow className="justify-center">
        {live && <ChooseRulesButton />}
        <Button onClick={() => go('#/characters')}>Make or import a character</Button>
      </ButtonRow>
    </div>
  );
}

/** Every character in this browser, or at the table that it runs. */
export function PartyScreen(): ReactNode {
  const live = useCharacterStore(({ membership }) => membership?.role === 'gm');
  const ids = useCharacterStore(useShallow((state) => partyOf(state).map(({ id }) => id)));
  // `:root:has()` would do without this, but makes every screen search the whole page when an element is added.
  useInsertionEffect(() => {
    document.documentElement.toggleAttribute('data-party', true);
    return () => document.documentElement.removeAttribute('data-party');
  }, []);
  const nav = (
    <>
      <NavLink to="party">Party</NavLink>
      <NavButton onClick={() => go('#/print/party')}>Print</NavButton>
      <NavButton onClick={downloadEverything}>Back up</NavButton>
    </>
  );
  return (
    <Screen title="Brink party" nav={nav} dock={<GroupBar ids={ids} />}>
      <div className="grid grow grid-cols-1 gap-x-6 gap-y-4 px-2 py-2.5 max-lg:content-start sm:px-8 lg:grid-cols-[minmax(0,1fr)_17rem]">
        <h1 className="sr-only">Party</h1>
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,var(--card,25rem)),1fr))] gap-2.5 min-[85rem]:[--card:30rem] lg:grid-rows-[repeat(3,minmax(min-content,1fr))]">
          {ids.length === 0 && <Nobody live={live} />}
          {ids.map((id) => (
            <PartyCard key={id} id={id} />
          ))}
        </div>
        <div className="flex flex-col gap-3 max-lg:contents lg:sticky lg:top-2 lg:-m-1 lg:max-h-[calc(100dvh-10.5rem)] lg:overflow-y-auto lg:p-1">
          <div className="grid grid-cols-1 gap-2 max-lg:order-first">
            {live ? <GmPanel /> : <StartTableButton>Start a table</StartTableButton>}
          </div>
          <Feed />
          <Bench />
        </div>
      </div>
      <WhenPrinted characters={() => partyOf(store.state.getState()).map(({ character }) => character)} notes={false} />
    </Screen>
  );
}
