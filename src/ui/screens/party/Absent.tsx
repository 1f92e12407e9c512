import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isFinished, isRetired } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { partyAndBench } from '../../../store/party.ts';
import type { Sheet } from '../../../store/state.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { sheetAddress } from '../../controls/address.ts';
import { Button } from '../../controls/Button.tsx';
import { Heading } from '../../controls/Section.tsx';
import { act } from '../../pieces/play.tsx';

function Names({
  title,
  sheets,
  aside,
}: {
  title: string;
  sheets: Sheet[];
  aside?: (sheet: Sheet) => ReactNode;
}): ReactNode {
  if (sheets.length === 0) return null;
  return (
    <section aria-label={title}>
      <Heading>{title}</Heading>
      <ul>
        {sheets.map((sheet) => (
          <li key={sheet.id} className="flex items-center justify-between gap-2">
            <a href={sheetAddress(sheet.id)} className="min-w-11 grow truncate py-2.5 -outline-offset-2">
              <bdi>{nameOf(sheet.character)}</bdi>{' '}
              {sheet.character.epitaph && <i className="font-serif">“{sheet.character.epitaph}”</i>}
            </a>
            {aside?.(sheet)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function bringBack({ id, character }: Sheet): ReactNode {
  return (
    <Button
      look="link"
      className="shrink-0"
      aria-label={`Bring back ${nameOf(character)}`}
      onClick={() => act(id, { type: 'bench', benched: false })}
    >
      Bring back
    </Button>
  );
}

/** Whoever has no card: the benched, and the dead. */
export function Absent({ onScreen }: { onScreen: string[] }): ReactNode {
  const absent = useCharacterStore(
    useShallow((state) => partyAndBench(state).filter(({ id }) => !onScreen.includes(id))),
  );
  return (
    <>
      <Names title="On the bench" sheets={absent.filter(({ character }) => !isFinished(character))} aside={bringBack} />
      <Names title="Retired" sheets={absent.filter(({ character }) => !character.dead && isRetired(character))} />
      <Names title="The fallen" sheets={absent.filter(({ character }) => character.dead)} />
    </>
  );
}
