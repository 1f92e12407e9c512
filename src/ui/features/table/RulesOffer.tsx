import type { ReactNode } from 'react';
import type { RuleSet } from '../../../rules/ruleSet.ts';
import { same } from '../../../rules/same.ts';
import { ruleSetName } from '../../../rules/settings.ts';
import { prefer, usePreferences } from '../../../store/preferences.ts';
import { store, useCharacterStore } from '../../../store/store.ts';
import { useTable } from '../../../store/tableState.ts';
import { Banner } from '../../controls/Banner.tsx';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { closeDialog } from '../../controls/overlay.ts';
import { Hint } from '../../controls/Section.tsx';
import { ActButton } from '../../pieces/ActButton.tsx';
import { openAbout } from '../../pieces/dialogs.tsx';
import { RuleChanges } from '../houseRules/RuleChanges.tsx';

/** The table's rules, where this seated character plays by others. */
function useOtherTableRules(id: string): RuleSet | undefined {
  const table = useTable(({ view }) => (view && id in view.owners ? view.rules : undefined));
  const own = useCharacterStore(({ sheets }) => sheets[id]?.character.rules);
  return table && own && !same(table, own) ? table : undefined;
}

export function OwnRulesLabel({ id }: { id: string }): ReactNode {
  return (
    useOtherTableRules(id) && <span className="mr-2 font-normal whitespace-nowrap text-soft italic">own rules</span>
  );
}

function Difference({ id, rules }: { id: string; rules: RuleSet }): ReactNode {
  const decline = (): void => {
    prefer({ declinedRules: { ...usePreferences.getState().declinedRules, [id]: JSON.stringify(rules) } });
    closeDialog();
  };
  const actions = (
    <>
      <Button onClick={decline}>Keep my rules</Button>
      <ActButton look="solid" action={{ type: 'setRules', rules }}>
        Use the table’s rules
      </ActButton>
    </>
  );
  return (
    <Dialog title={`This table plays by ${ruleSetName(rules)}`} actions={actions}>
      <RuleChanges rules={rules} />
      <Hint>Switching can be undone. If you keep yours, the GM sees “own rules” on your card.</Hint>
    </Dialog>
  );
}

/** Asks once for each rule set that the table takes up. */
export function RulesOffer({ id }: { id: string }): ReactNode {
  const rules = useOtherTableRules(id);
  const declined = usePreferences(({ declinedRules }) => declinedRules[id]);
  const dead = useCharacterStore(({ sheets }) => sheets[id]?.character.dead);
  // Whether a player's character switches is that player's question.
  const isAnothers = useTable(({ view }) => store.membership?.role === 'gm' && Boolean(view?.owners[id]));
  if (!rules || dead || isAnothers || declined === JSON.stringify(rules)) return null;
  return (
    <Banner role="status" text="This table has other rules.">
      <Button onClick={() => openAbout(id, <Difference id={id} rules={rules} />)}>See the difference</Button>
    </Banner>
  );
}
