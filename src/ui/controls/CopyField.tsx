import { type ReactNode, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { INPUT, TextInput } from './Field.tsx';
import { insist } from './overlay.ts';

/** With `rows`, for text of several lines. */
export function CopyField({ label, text, rows }: { label: string; text: string; rows?: number }): ReactNode {
  const ref = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    ref.current?.focus();
    ref.current?.setSelectionRange(0, text.length);
    // `navigator.clipboard` doesn't exist on plain http; this older command works everywhere.
    const worked = document.execCommand('copy');
    if (insist(worked, 'This browser won’t copy for Brink. The text is selected: copy it yourself.')) setCopied(text);
  }

  return (
    <div className="flex flex-wrap gap-2">
      {rows ? (
        <textarea ref={ref} aria-label={label} readOnly rows={rows} value={text} className={`${INPUT} basis-full`} />
      ) : (
        <TextInput
          ref={ref}
          label={label}
          readOnly
          value={text}
          className="grow basis-32"
          onFocus={({ target }) => target.select()}
        />
      )}
      <Button look="solid" aria-live="polite" className="min-w-24" onClick={copy}>
        {copied === text ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
