import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Banner } from './Banner.tsx';
import { Button, type ButtonProps, ButtonRow, IconButton } from './Button.tsx';
import { isEnter } from './enterKey.ts';
import { RefusalNote } from './RefusalNote.tsx';
import { closeDialog, useOverlays } from './overlay.ts';
import { leaveDialog, tapOutsideDialog } from './unsavedWork.ts';

interface DialogProps {
  title: string;

  /** Buttons that stay in view under the content: Done, unless others or `null` are given. */
  actions?: ReactNode;
  children: ReactNode;
}

/** Editors save as they go, so this only closes. */
export function Done(): ReactNode {
  return (
    <Button look="solid" className="min-w-24" onClick={leaveDialog}>
      Done
    </Button>
  );
}

/** A dialog's main button, which Enter in a field also presses. */
export function Submit(props: ButtonProps): ReactNode {
  return <Button type="submit" look="solid" {...props} />;
}

function Objection(): ReactNode {
  const objection = useOverlays((state) => state.objection);
  return (
    objection && (
      <Banner text={objection}>
        <Button onClick={closeDialog}>Close without it</Button>
        <Button onClick={() => useOverlays.setState({ objection: undefined })}>Keep editing</Button>
      </Banner>
    )
  );
}

export function Dialog({ title, actions = <Done />, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);

  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    // React's own `autoFocus` sets no attribute, and that is what `showModal` looks for.
    dialog?.querySelector('[data-autofocus]')?.setAttribute('autofocus', '');
    dialog?.showModal();
    // Closing, and not only removing, is what hands focus back to the control that opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className="mx-auto mt-[min(6dvh,4rem)] flex max-h-[90dvh] w-[38rem] scroll-py-2 flex-col overflow-auto overscroll-contain rounded-3xl border border-edge bg-paper text-ink backdrop:bg-[#17130f99] short:scroll-pb-18 narrow:[--spacing:0.15rem] print:hidden"
      onClose={({ currentTarget }) => currentTarget.isConnected && closeDialog()}
      onCancel={(event) => {
        // A file input's own cancel event bubbles here too.
        if (event.target !== ref.current) return;
        event.preventDefault();
        leaveDialog();
      }}
      // A text selection dragged past the edge ends in a click on the dialog too.
      onPointerDown={({ target }) => (pressedOutside.current = target === ref.current)}
      onClick={({ target }) => target === ref.current && pressedOutside.current && tapOutsideDialog()}
    >
      <form
        className="contents"
        noValidate
        onKeyDown={(event) => event.key === 'Enter' && !isEnter(event) && event.preventDefault()}
        onSubmit={(event) => event.preventDefault()}
      >
        <div className="flex items-center justify-between gap-2 pt-2 pr-2 pl-4 sm:pt-3 sm:pl-6">
          <h2 id={titleId} className="roomy:line-clamp-2 font-serif text-xl font-bold sm:text-2xl">
            {title}
          </h2>
          <IconButton icon="close" label="Close" look="quiet" onClick={leaveDialog} />
        </div>

        {/* In a short window the whole dialog scrolls, since its fixed parts would leave no room between them. */}
        <div
          tabIndex={0}
          className="stack grow auto-rows-max content-start gap-4 scroll-py-2 px-4 pt-2 pb-5 -outline-offset-4 has-data-pinned:scroll-pt-44 sm:px-6 roomy:min-h-24 roomy:overflow-y-auto roomy:overscroll-contain"
        >
          {children}
        </div>
        <Objection />
        {actions && (
          <ButtonRow className="bottom-0 z-10 short:sticky short:py-1.5 justify-end border-t border-line bg-card px-4 py-3 max-sm:*:grow sm:px-6">
            {actions}
          </ButtonRow>
        )}
      </form>
      <RefusalNote />
    </dialog>
  );
}
