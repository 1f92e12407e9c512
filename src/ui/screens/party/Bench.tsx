import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isInParty } from '../../../rules/status.ts';
import { nameOf } from '../../../rules/words.ts';
import { partyAndBench } from '../../../store/party.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { sheetAddress } from '../../controls/address.ts';
import { Button } from '../../controls/Button.tsx';
import { Heading } from '../../controls/Section.tsx';
import { act } from '../../pieces/play.tsx';

export function Bench(): ReactNode {
  const benched = useCharacterStore(
    useShallow((state) => partyAndBench(state).filter(({ character }) => !isInParty(character))),
  );
  if (benched.length === 0) return null;
  return (
    <section aria-label="On the bench">
      <Heading>On the bench</Heading>
      <ul className="overflow-y-auto lg:max-h-36">
        {benched.map(({ id, character }) => (
          <li key={id} className="flex items-center justify-between gap-2">
            <a href={sheetAddress(id)} className="min-w-11 grow truncate py-2.5 -outline-offset-2">
              <bdi>{nameOf(character)}</bdi> {character.epitaph && <i className="font-serif">“{character.epitaph}”</i>}
            </a>
            {character.dead ? (
              <b className="shrink-0 px-2.5 font-serif sm:px-4">Dead</b>
            ) : (
              <Button
                look="link"
                className="shrink-0"
                aria-label={`Bring back ${nameOf(character)}`}
                onClick={() => act(id, { type: 'bench', benched: false })}
              >
                Bring back
              </Button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
