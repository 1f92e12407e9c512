import type { ReactNode } from 'react';
import type { RuleSet } from '../../../rules/ruleSet.ts';
import { presetsLedBy } from '../../../rules/settings.ts';
import { usePresets } from '../../../store/ruleSets.ts';
import { startCharacter } from '../../../store/seating.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { useTable } from '../../../store/tableState.ts';
import { goToSheet } from '../../controls/address.ts';
import { Presets } from '../../pieces/Presets.tsx';
import { NavLink, Screen } from '../../pieces/Screen.tsx';
import { Button } from '../../controls/Button.tsx';
import { Section } from '../../controls/Section.tsx';

function start(rules: RuleSet): void {
  goToSheet(startCharacter(store, rules));
}

function Welcome(): ReactNode {
  return (
    <div className="py-3 sm:py-10">
      <h1 className="font-serif text-3xl leading-tight font-bold sm:text-5xl">
        How close are you to <span className="text-ember italic sm:block">the brink?</span>
      </h1>
      <p className="mt-2 text-soft sm:mt-4 sm:text-xl">
        A character sheet built around stress. Pick your table’s rules, and play.
      </p>
    </div>
  );
}

function NewCharacter(): ReactNode {
  const tableRules = useTable(({ view }) => view?.rules);
  // The presets can fill a small screen, leaving no sign of what is under them.
  const toPlayTogether = (
    <Button look="link" className="[@media(min-height:60rem)]:hidden" onClick={() => scrollBy(0, innerHeight)}>
      Play together <span aria-hidden>↓</span>
    </Button>
  );
  return (
    <Section title="New character" aside={toPlayTogether}>
      <Presets presets={presetsLedBy(usePresets(), tableRules, 'This table’s rules.')} onPick={start} />
    </Section>
  );
}

interface StartScreenProps {
  /** These two aren't in the first download, and come when they have arrived. */
  roster: ReactNode;
  tablesAndFiles: ReactNode;
}

/** The first visit, and afterwards the list of characters. */
export function StartScreen({ roster, tablesAndFiles }: StartScreenProps): ReactNode {
  const anyone = useCharacterStore((state) => Object.keys(state.sheets).length > 0);
  return (
    <Screen title="Brink" nav={<NavLink to="party">Party</NavLink>}>
      <div className="mx-auto stack w-full max-w-3xl gap-4 px-4 pt-4 pb-10 sm:px-8">
        {/* What arrives late must not push the presets from under a finger, so they wait for the roster above them. */}
        {anyone ? roster : <Welcome />}
        {(!anyone || roster) && <NewCharacter />}
        {tablesAndFiles}
      </div>
    </Screen>
  );
}
