import { type ReactNode, useEffect } from 'react';
import { prefer } from '../../../store/preferences.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { go } from '../../controls/address.ts';
import { Redirect } from '../../controls/Redirect.tsx';
import { openFor } from '../../pieces/dialogs.tsx';
import { NavButton, NavLink, Screen } from '../../pieces/Screen.tsx';
import { Body } from './Body.tsx';
import { useName } from '../../pieces/context.ts';
import { Header } from './Header.tsx';
import { setMode, useMode } from './mode.ts';
import { ResultBar } from './ResultBar.tsx';
import { Subject } from '../../pieces/Subject.tsx';

function EditSwitch(): ReactNode {
  const editing = useMode(({ mode }) => mode.kind === 'edit');
  return (
    <NavButton aria-pressed={editing} onClick={() => setMode(editing ? 'play' : 'edit')}>
      Edit
    </NavButton>
  );
}

function OpenSheet({ id }: { id: string }): ReactNode {
  const title = useName('Brink');
  useEffect(() => {
    prefer({ lastSheet: id });
    store.drafts.adopt(id);
    return () => setMode('play');
  }, [id]);

  const nav = (
    <>
      <NavLink to="party">Party</NavLink>
      <EditSwitch />
      <NavButton onClick={() => openFor(id, 'ShareDialog')}>Share</NavButton>
      <NavButton onClick={() => go(`#/print/${id}`)}>Print</NavButton>
    </>
  );
  return (
    <Screen title={title} nav={nav} sheetId={id} dock={<ResultBar />}>
      <Header />
      <Body />
    </Screen>
  );
}

export function SheetScreen({ id }: { id: string }): ReactNode {
  const opens = useCharacterStore((state) => state.sheets[id]?.character.binned === false);
  if (!opens) return <Redirect to={() => '#/characters'} />;
  return (
    <Subject id={id}>
      <OpenSheet id={id} />
    </Subject>
  );
}
