import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** A modal dialog, open for as long as it is rendered. Put its buttons in a `.dialog-foot`. */
export function Dialog({ title, children, onClose }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect((): (() => void) => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was, which removing would not.
    return (): void => element?.close();
  }, []);
  // The event comes late, and by then another dialog may have taken this one's place.
  const closed = (): unknown => dialog.current?.isConnected && onClose();
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={id} onClose={closed}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
