import { useRef, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { COLOURS, EMBLEMS, Look, lookOf } from '../../../rules/look.ts';
import { isRefusal } from '../../../rules/refusal.ts';
import { capitalised } from '../../../rules/words.ts';
import { store } from '../../../store/store.ts';
import { Button, ButtonRow } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FieldError } from '../../controls/Field.tsx';
import { Hint } from '../../controls/Section.tsx';
import { useCharacter, useField, useSheetId } from '../../pieces/context.ts';
import { Emblem, OwnEmblem } from '../../pieces/Emblem.tsx';
import { act } from '../../pieces/play.tsx';
import { pictureFrom } from './picture.ts';

export function LookEditor(): ReactNode {
  const id = useSheetId();
  const look = useCharacter(useShallow(lookOf));
  const picture = useField('picture');
  const picker = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  async function take(file: File): Promise<void> {
    const scaled = await pictureFrom(file);
    setError((isRefusal(scaled) ? scaled : store.act(id, { type: 'setPicture', picture: scaled }))?.refused);
  }

  const swatch = (name: string, change: Partial<Look>, chosen: boolean): ReactNode => (
    <button
      key={name}
      type="button"
      aria-label={capitalised(name)}
      aria-pressed={chosen}
      className="rounded-full border-3 border-transparent aria-pressed:border-ink forced-colors:not-aria-pressed:border-0"
      onClick={() => chosen || act(id, { type: 'setLook', look: change })}
    >
      <Emblem {...look} {...change} className="size-12" />
    </button>
  );
  return (
    <Dialog title="Colour, emblem and picture">
      <ButtonRow>
        <OwnEmblem className="mr-2 size-24" />
        <Button onClick={() => picker.current?.click()}>Choose a picture</Button>
        {picture && <Button onClick={() => act(id, { type: 'setPicture', picture: null })}>Remove the picture</Button>}
        <input
          ref={picker}
          type="file"
          accept="image/*"
          hidden
          onChange={({ target }) => {
            if (target.files?.[0]) void take(target.files[0]);
            target.value = '';
          }}
        />
        <FieldError error={error} />
      </ButtonRow>
      <Hint>A picture goes into files, to the GM and on to paper. Links leave it out, to stay short.</Hint>
      <ButtonRow role="group" aria-label="Colour">
        {COLOURS.map((colour) => swatch(colour, { colour }, colour === look.colour))}
      </ButtonRow>
      <ButtonRow role="group" aria-label="Emblem">
        {EMBLEMS.map((emblem) => swatch(emblem, { emblem }, emblem === look.emblem))}
      </ButtonRow>
    </Dialog>
  );
}
