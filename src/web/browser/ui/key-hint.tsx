/** Visual only: its control names the key in `aria-keyshortcuts`. */
export function KeyHint({ name }: { name: string }) {
  return (
    <span class="key-hint" aria-hidden="true">
      {name}
    </span>
  );
}
