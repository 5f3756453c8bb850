import type { JSX } from "preact";
import { Icon } from "../../../ui/icon.tsx";

/** Three stars, of which `count` are filled. */
export function Stars({ count }: { readonly count: number }): JSX.Element {
  const star = (index: number): JSX.Element => (
    <span key={index} data-won={index < count || undefined} style={{ "--index": index }}>
      <Icon name="star" />
    </span>
  );
  return (
    <span class="rh-stars" role="img" aria-label={`${count} of 3 stars`}>
      {[0, 1, 2].map(star)}
    </span>
  );
}
