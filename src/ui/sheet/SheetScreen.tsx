import { type ReactNode, useEffect } from 'react';
import { nameOf } from '../../rules/notation.ts';
import { prefer } from '../../store/preferences.ts';
import { desk, useDesk } from '../../store/store.ts';
import { go } from '../app/address.ts';
import { useCaughtUp } from '../app/catchUp.ts';
import { FromLater } from '../app/FromLater.tsx';
import { paper, sharing } from '../app/parts.ts';
import { Redirect } from '../app/Redirect.tsx';
import { NavButton, NavLink, Screen } from '../app/Screen.tsx';
import { openFrom } from '../controls/overlay.ts';
import { Body } from './Body.tsx';
import { characterNow, useCharacter } from './context.ts';
import { Header } from './Header.tsx';
import { ResultBar } from './ResultBar.tsx';
import { Subject } from './Subject.tsx';

function Printable({ id }: { id: string }): ReactNode {
  if (!useCaughtUp()) return null;
  return (
    <FromLater quiet part={paper}>
      {({ WhenPrinted }) => <WhenPrinted characters={() => [characterNow(id)]} notes />}
    </FromLater>
  );
}

function OpenSheet({ id }: { id: string }): ReactNode {
  const title = useCharacter((character) => nameOf(character, 'Brink'));
  useEffect(() => {
    prefer({ lastSheet: id });
    desk.adoptDrafts(id);
  }, [id]);

  const share = (): void =>
    openFrom(sharing, ({ ShareDialog }) => (
      <Subject id={id}>
        <ShareDialog />
      </Subject>
    ));
  const nav = (
    <>
      <NavLink to="party">Party</NavLink>
      <NavButton onClick={share}>Share</NavButton>
      <NavButton onClick={() => go(`#/print/${id}`)}>Print</NavButton>
    </>
  );
  return (
    <Screen title={title} nav={nav} sheetId={id} dock={<ResultBar />}>
      <Header />
      <Body />
      <Printable id={id} />
    </Screen>
  );
}

export function SheetScreen({ id }: { id: string }): ReactNode {
  const opens = useDesk((state) => state.sheets[id]?.character.binned === false);
  if (!opens) return <Redirect to={() => '#/characters'} />;
  return (
    <Subject id={id}>
      <OpenSheet id={id} />
    </Subject>
  );
}
