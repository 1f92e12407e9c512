import type { ReactNode } from 'react';
import { useCharacterStore } from '../../../store/store.ts';
import { Button } from '../../controls/Button.tsx';
import { Row } from '../../controls/Field.tsx';
import { reloadLatest, useUpdateReady } from './updates.ts';

/** Shown away from play, and never while a reload would lose something that isn't saved. */
export function UpdateOffer(): ReactNode {
  const ready = useUpdateReady();
  const unsaved = useCharacterStore((state) => state.unsaved);
  return (
    ready &&
    !unsaved && (
      <Row label="A new version of Brink is ready" hint="It also starts by itself once every Brink tab is closed">
        <Button look="ember" onClick={() => void reloadLatest()}>
          Update now
        </Button>
      </Row>
    )
  );
}
