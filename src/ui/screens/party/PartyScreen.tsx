import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { onCards, partyOf } from '../../../store/party.ts';
import { store, useCharacterStore, useRole } from '../../../store/store.ts';
import { go } from '../../controls/address.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { useScreenStyles } from '../../controls/useScreenStyles.ts';
import { CallBanner } from '../../features/calls/CallBanner.tsx';
import { FightBar } from '../../features/fight/FightBar.tsx';
import { WhenPrinted } from '../../features/paper/WhenPrinted.tsx';
import { ScenePanel } from '../../features/scene/ScenePanel.tsx';
import { ShowTheTable } from '../../features/scene/ShowTheTable.tsx';
import { GmPanel, WhichRules } from '../../features/table/GmPanel.tsx';
import { StartTableButton } from '../../features/table/PlayTogether.tsx';
import { downloadEverything } from '../../pieces/download.ts';
import { NavButton, NavLink, Screen } from '../../pieces/Screen.tsx';
import { Absent } from './Absent.tsx';
import { Feed } from './Feed.tsx';
import { GroupBar } from './GroupBar.tsx';
import { PartyCard } from './PartyCard.tsx';

import './party.css';

function Nobody({ live }: { live: boolean }): ReactNode {
  return (
    <div className="col-span-full row-span-full grid content-center justify-items-center gap-3 py-10 text-center">
      <p className="font-serif text-2xl font-bold">Nobody is in the party yet</p>
      <Hint>
        {live
          ? 'Players appear here as they join.'
          : 'Every character in this browser takes a seat here. Start a table to see your players’ tablets too.'}
      </Hint>
      {live && <WhichRules />}
      <Button onClick={() => go('#/characters')}>Make or import a character</Button>
    </div>
  );
}

/** The GM's screen: every character in this browser, or at the table that it runs, and the scene. */
export function PartyScreen(): ReactNode {
  const live = useRole() === 'gm';
  const ids = useCharacterStore(useShallow((state) => onCards(state, Date.now()).map(({ id }) => id)));
  useScreenStyles('party');
  const nav = (
    <>
      <NavLink to="party">Party</NavLink>
      <NavButton onClick={() => go('#/print/party')}>Print</NavButton>
      <NavButton onClick={downloadEverything}>Back up</NavButton>
    </>
  );
  return (
    <Screen title="Brink party" nav={nav} dock={<GroupBar />}>
      <h1 className="sr-only">Party</h1>
      <div className="stack grow gap-x-3 gap-y-2 p-2 max-lg:content-start sm:px-4 lg:grid-cols-[minmax(0,1fr)_clamp(21rem,44vw-10.5rem,34rem)]">
        <div className="flex flex-col gap-1.5">
          <ButtonRow className="[--button-pad:0.625rem]">
            <FightBar />
            <Button onClick={() => openDialog(<ShowTheTable />)}>Show the table</Button>
            {!live && <StartTableButton />}
          </ButtonRow>
          <CallBanner />
          <div className="tiles-96 grow auto-rows-max gap-1.5 lg:-m-0.5 lg:h-0 lg:min-h-96 lg:grid-rows-[repeat(3,minmax(min-content,1fr))] lg:overflow-y-auto lg:p-0.5">
            {ids.length === 0 && <Nobody live={live} />}
            {ids.map((id) => (
              <PartyCard key={id} id={id} />
            ))}
          </div>
        </div>
        <div className="flex flex-col gap-1 max-lg:contents lg:-mx-1 lg:h-0 lg:min-h-full lg:overflow-y-auto lg:px-1">
          {live && (
            <div className="stack gap-1 max-lg:order-first">
              <GmPanel />
            </div>
          )}
          <ScenePanel />
          <Feed />
          <Absent onScreen={ids} />
        </div>
      </div>
      <WhenPrinted characters={() => partyOf(store.state.getState()).map(({ character }) => character)} notes={false} />
    </Screen>
  );
}
