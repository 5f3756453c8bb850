/** `initialNutrients` and `rush-hour` as separate words. A class's name stays as it is. */
export function wordsOf(name: string): string {
  if (/^[A-Z]/.test(name)) return name;
  return name.replace(/[A-Z]/g, " $&").replace(/[-_]/g, " ").toLowerCase();
}

/** The text with a capital first letter. */
export function sentenceOf(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A metric's value, kept short. */
export function numberOf(value: number): string {
  return NUMBERS.format(value);
}

const NUMBERS = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
