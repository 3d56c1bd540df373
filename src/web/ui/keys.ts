/** The key in lower case. On a layout with another alphabet, a letter key counts as the Latin letter in its place. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const foreign = !/^[ -~]+$/.test(key) && /^Key[A-Z]$/.test(code);
  return (foreign ? code.slice(3) : key).toLowerCase();
}
