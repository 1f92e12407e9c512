import { type ReactNode, useRef, useState } from 'react';
import { refuse } from '../../rules/refusal.ts';
import { Button } from './Button.tsx';
import { TextInput } from './Field.tsx';
import { succeeded } from './overlay.ts';

export function CopyField({ label, text }: { label: string; text: string }): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    ref.current?.focus();
    ref.current?.setSelectionRange(0, text.length);
    // `navigator.clipboard` doesn't exist on plain http; this older command works everywhere.
    const worked = document.execCommand('copy');
    if (
      succeeded(
        worked ? undefined : refuse('This browser won’t copy for Brink. The link is selected: copy it yourself.'),
      )
    )
      setCopied(text);
  }

  return (
    <div className="flex flex-wrap gap-2">
      <TextInput
        ref={ref}
        label={label}
        readOnly
        value={text}
        className="grow basis-32"
        onFocus={({ target }) => target.select()}
      />
      <Button look="solid" aria-live="polite" className="min-w-24" onClick={copy}>
        {copied === text ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
