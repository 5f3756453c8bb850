/** The value of a `class` attribute, from names and from conditions that gave none. */
export function classes(...names: readonly (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
