import type { ReactNode } from 'react';
import { usePreferences } from '../../../store/preferences.ts';
import { useCharacterStore } from '../../../store/store.ts';
import { go } from '../../controls/address.ts';
import { downloadEverything } from '../../pieces/download.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Hint, Section } from '../../controls/Section.tsx';
import { dateAndTime } from '../../controls/time.ts';
import { openImport } from './importing.tsx';

export function Files(): ReactNode {
  const anyone = useCharacterStore((state) => Object.keys({ ...state.sheets, ...state.campaigns }).length > 0);
  const lastBackup = usePreferences((preferences) => preferences.lastBackup);
  const backup =
    lastBackup === null
      ? 'No backup yet: your characters are only in this browser.'
      : `Last backup: ${dateAndTime(lastBackup)}.`;
  return (
    <Section title="Files and paper">
      <div className="stack gap-2">
        <Hint>
          {anyone
            ? backup
            : 'Played before on another device or address? Bring your character in from a file or a link.'}
        </Hint>
        <ButtonRow>
          <Button onClick={() => openImport()}>Import</Button>
          {anyone && <Button onClick={downloadEverything}>Back up everything</Button>}
          <Button onClick={() => go('#/print/blank')}>Print a blank sheet</Button>
        </ButtonRow>
      </div>
    </Section>
  );
}
