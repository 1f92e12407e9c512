import type { ReactNode } from 'react';
import { kitInWords, OwnRules } from '../../../rules/ownRules.ts';
import { deleteRuleSet, useRuleSets } from '../../../store/ruleSets.ts';
import { Button, ButtonRow, IconButton } from '../../controls/Button.tsx';
import { askFirst } from '../../controls/Confirm.tsx';
import { FieldError } from '../../controls/Field.tsx';
import { openDialog } from '../../controls/overlay.ts';
import { Section } from '../../controls/Section.tsx';
import { Sharing } from '../files/ShareDialog.tsx';

export function shareRuleSet(own: OwnRules): void {
  openDialog(
    <Sharing name={own.rules.name} contents={{ made: Date.now(), characters: [], ruleSets: [own] }}>
      These rules are on your start screen. The link or the file puts them on anyone’s, with their {kitInWords(own)}.
    </Sharing>,
  );
}

function remove(name: string): void {
  askFirst({
    title: `Delete ${name}?`,
    body: 'Characters who play by these rules keep them. The saved set can’t be brought back, except from a file or a link.',
    yes: 'Delete the rules',
    onYes: () => deleteRuleSet(name),
  });
}

/** The ways to pass on and delete what the start screen offers. */
export function SavedRuleSets(): ReactNode {
  const { saved, unreadable } = useRuleSets();
  if (saved.length + unreadable.length === 0) return null;
  return (
    <Section title="Your rule sets">
      <div className="stack gap-1.5">
        {unreadable.map((cause, index) => (
          <FieldError key={index} error={`A saved rule set can’t be opened. ${cause} The data is untouched.`} />
        ))}
        {saved.map((own) => (
          <ButtonRow key={own.rules.name}>
            <bdi className="grow basis-32 font-serif text-lg font-bold">{own.rules.name}</bdi>
            <Button aria-label={`Share ${own.rules.name}`} onClick={() => shareRuleSet(own)}>
              Share
            </Button>
            <IconButton
              icon="bin"
              look="quiet"
              label={`Delete ${own.rules.name}`}
              onClick={() => remove(own.rules.name)}
            />
          </ButtonRow>
        ))}
      </div>
    </Section>
  );
}
