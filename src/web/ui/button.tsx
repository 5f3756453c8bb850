import type { ComponentChildren, JSX } from "preact";
import { classes } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps {
  readonly children?: ComponentChildren;
  readonly icon?: IconName;
  /** The name of a button that shows only an icon. */
  readonly label?: string;
  readonly title?: string;
  readonly kind?: "primary" | "quiet";
  readonly small?: boolean;
  /** Shows only its icon where room is short. */
  readonly compact?: boolean;
  /** For a button that stays down. */
  readonly pressed?: boolean;
  /** It keeps the focus, so that a keyboard user does not lose their place. */
  readonly disabled?: boolean;
  readonly type?: "submit";
  readonly class?: string;
  onClick?(event: MouseEvent): unknown;
}

export function Button(props: ButtonProps): JSX.Element {
  const { children, icon, label, kind, small, compact, disabled } = props;
  const looks = classes(
    "button",
    kind && `button-${kind}`,
    small && "button-small",
    compact && "button-compact",
    !children && "button-bare",
    props.class,
  );
  return (
    <button
      type={props.type ?? "button"}
      class={looks}
      aria-label={label}
      aria-pressed={props.pressed}
      aria-disabled={disabled || undefined}
      title={props.title ?? label}
      onClick={disabled ? (event: Event): void => event.preventDefault() : props.onClick}
    >
      {icon && <Icon name={icon} />}
      {children && <span class="button-text">{children}</span>}
    </button>
  );
}
