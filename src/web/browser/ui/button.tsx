import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./icon.js";
import { KeyHint } from "./key-hint.js";

export interface ButtonProps {
  look?: "primary" | "approve" | "danger" | "quiet";
  icon?: IconName;
  /** Its name, when it shows an icon alone or its words need their context. */
  label?: string;
  /** The key that does the same. */
  shortcut?: string;
  submit?: boolean;
  disabled?: boolean;
  /** It does nothing for now, and keeps the focus. */
  isWaiting?: boolean;
  onClick?(): void;
  children?: ComponentChildren;
}

export function Button({ look, icon, label, shortcut, submit, disabled, isWaiting, onClick, children }: ButtonProps) {
  return (
    <button
      type={submit ? "submit" : "button"}
      class={`button ${look ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-keyshortcuts={shortcut}
      disabled={disabled}
      aria-disabled={isWaiting || undefined}
      onClick={() => isWaiting || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && children && <KeyHint name={shortcut} />}
    </button>
  );
}
