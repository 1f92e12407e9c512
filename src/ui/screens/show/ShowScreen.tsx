import { useEffect, useState, type ReactNode } from 'react';
import { NO_SCENE, rollsAmong, whoseTurn, type ShownScene } from '../../../journal/shownScene.ts';
import { summarise, Summary } from '../../../journal/summary.ts';
import { isFinishedMood } from '../../../rules/status.ts';
import { ownShownScene } from '../../../store/campaign.ts';
import { partyAndBench } from '../../../store/party.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { summariesOf, useTable } from '../../../store/tableState.ts';
import { NOTHING_WATCHED, watchTable } from '../../../store/watching.ts';
import { useScreenStyles } from '../../controls/useScreenStyles.ts';
import { ShownClocks, ShownFoes } from '../../features/scene/ShownScene.tsx';
import { Companion } from '../../pieces/Companion.tsx';
import { TurnOrder } from '../../pieces/TurnOrder.tsx';

import './show.css';

/** It has no controls and none of the app's banners, which can quote the GM's secrets. */
function Stage({ party, scene, trouble }: { party: Summary[]; scene: ShownScene; trouble?: string }): ReactNode {
  useScreenStyles('show');
  useEffect(() => {
    document.title = 'Brink: the table';
  }, []);
  const [latest] = rollsAmong(party, scene);
  const present = party.filter(({ inParty, mood, binned }) => inParty || (isFinishedMood(mood) && !binned));
  const hasScene = scene.foes.length + scene.clocks.length > 0;
  return (
    <main className="flex min-h-dvh flex-col gap-3 p-4">
      <header className="flex flex-wrap items-center gap-x-5">
        <h1 aria-live="polite" className="font-serif text-3xl font-bold">
          {whoseTurn(scene) ?? 'The party'}
        </h1>
        {scene.fight && <TurnOrder {...scene.fight} />}
      </header>
      {trouble && (
        <p role="alert" className="font-semibold text-ember">
          {trouble}
        </p>
      )}
      <div className="flex grow flex-wrap content-start items-start gap-3">
        <div className="tiles-76 grow-[9] basis-150 gap-2">
          {present.map((summary) => (
            <Companion key={summary.id} summary={summary} />
          ))}
        </div>
        {hasScene && (
          <section aria-label="The scene" className="stack grow basis-64 gap-2">
            <ShownFoes foes={scene.foes} />
            <ShownClocks clocks={scene.clocks} />
          </section>
        )}
      </div>
      <p
        role="status"
        aria-label="Latest roll"
        className="sticky bottom-0 rounded-2xl border-2 border-gold bg-card px-4 py-2 font-serif text-xl empty:hidden"
      >
        {latest && (
          <>
            <b>{latest.name}:</b> {latest.text}
          </>
        )}
      </p>
    </main>
  );
}

/** In a second window of the GM's own browser, or of a player's. */
function FromThisBrowser(): ReactNode {
  const state = useCharacterStore();
  const table = useTable();
  if (state.membership?.role === 'player') return <Stage party={summariesOf(table)} scene={table.scene} />;
  return (
    <Stage party={partyAndBench(state).map(({ id, journal }) => summarise(id, journal))} scene={ownShownScene(state)} />
  );
}

function FromTable({ showKey }: { showKey: string }): ReactNode {
  const [watched, setWatched] = useState(NOTHING_WATCHED);
  useEffect(() => watchTable(showKey, setWatched), [showKey]);
  const { ended, isConnected: isLive, scene } = watched;
  if (ended) return <Stage party={[]} scene={NO_SCENE} trouble={ended} />;
  return <Stage party={summariesOf(watched)} scene={scene} trouble={isLive ? undefined : 'Connecting to the table…'} />;
}

export function ShowScreen({ showKey }: { showKey: string }): ReactNode {
  return showKey === '' ? <FromThisBrowser /> : <FromTable showKey={showKey} />;
}
