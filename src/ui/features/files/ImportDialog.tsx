import { type ReactNode, useRef, useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Dialog } from '../../controls/Dialog.tsx';
import { FieldError, TextArea } from '../../controls/Field.tsx';
import { Hint } from '../../controls/Section.tsx';

interface ImportDialogProps {
  error: string | undefined;
  pasted: string | undefined;
  onFiles: (files: File[]) => void;
  onText: (text: string) => void;
}

export function ImportDialog({ error, pasted = '', onFiles, onText }: ImportDialogProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(pasted);
  return (
    <Dialog title="Import" actions={<Button onClick={() => onText(text)}>Open what I pasted</Button>}>
      <FieldError error={error} />
      <div className="grid justify-items-center gap-2 rounded-2xl border-2 border-dashed border-edge p-6">
        <Button look="solid" onClick={() => picker.current?.click()}>
          Choose a file
        </Button>
        <Hint>or drop one anywhere on the page</Hint>
        {/* No `accept`: iOS greys out .json files when one is given. */}
        <input ref={picker} type="file" multiple hidden onChange={({ target }) => onFiles([...(target.files ?? [])])} />
      </div>
      <TextArea label="Or paste a link, or a file’s text" rows={3} spellCheck={false} value={text} onChange={setText} />
    </Dialog>
  );
}
