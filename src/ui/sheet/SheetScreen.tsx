import { type ReactNode, useEffect } from 'react';
import { nameOf } from '../../rules/notation.ts';
import { prefer } from '../../store/preferences.ts';
import { desk, useDesk } from '../../store/store.ts';
import { Redirect } from '../app/Redirect.tsx';
import { Screen } from '../app/Screen.tsx';
import { Body } from './Body.tsx';
import { useCharacter } from './context.ts';
import { Header } from './Header.tsx';
import { ResultBar } from './ResultBar.tsx';
import { Subject } from './Subject.tsx';

function OpenSheet({ id }: { id: string }): ReactNode {
  const title = useCharacter((character) => nameOf(character, 'Brink'));
  useEffect(() => {
    prefer({ lastSheet: id });
    desk.adoptDrafts(id);
    scrollTo(0, 0);
  }, [id]);

  return (
    <Screen title={title} sheetId={id} dock={<ResultBar />}>
      <Header />
      <Body />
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
