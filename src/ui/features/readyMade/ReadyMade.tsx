import type { ReactNode } from 'react';
import { lookOf } from '../../../rules/look.ts';
import { readyMadeFor } from '../../../rules/readyMade.ts';
import { PRESETS } from '../../../rules/ruleSet.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { startCharacter } from '../../../store/seating.ts';
import { store } from '../../../store/store.ts';
import { summariesOf, useTable } from '../../../store/tableState.ts';
import { goToSheet } from '../../controls/address.ts';
import { Section } from '../../controls/Section.tsx';
import { Emblem } from '../../pieces/Emblem.tsx';

/** Characters to sit down with. At a table, those for its own rules. */
export function ReadyMade(): ReactNode {
  const table = useTable();
  const tableRules = table.view?.rules;
  const isTaken = (name: string | undefined): boolean => summariesOf(table).some((other) => other.name === name);
  const offers = (tableRules ? [tableRules] : PRESETS.map(({ rules }) => rules)).flatMap((rules) =>
    readyMadeFor(rules).map((sheet) => ({ rules, sheet })),
  );
  if (offers.length === 0) return null;
  return (
    <Section title="Or take a ready-made one">
      <div className="tiles-56 gap-2">
        {offers.map(({ rules, sheet }) => (
          <button
            key={sheet.name}
            type="button"
            className="flex items-center gap-2.5 rounded-2xl boxed p-2.5 text-left leading-tight active:opacity-70"
            onClick={() => goToSheet(startCharacter(store, rules, sheet))}
          >
            <Emblem {...lookOf({ origin: '', ...sheet })} className="size-12 narrow:hidden" />
            <span>
              <b className="block font-serif text-lg leading-tight">{sheet.name}</b>{' '}
              <span className="text-sm text-soft">
                {sheet.concept} · {isTaken(sheet.name) ? <b className="text-ember">Taken</b> : ruleSetName(rules)}
              </span>
            </span>
          </button>
        ))}
      </div>
    </Section>
  );
}
