/** The fields of `wanted` that are given and differ from `present`. Values are plain JSON. */
export function changedFields<Fields extends object>(
  present: Fields,
  wanted: Partial<Fields>,
): Partial<Fields> {
  const changed = Object.entries(wanted).filter(
    ([name, value]) =>
      value !== undefined && JSON.stringify(value) !== JSON.stringify(present[name as keyof Fields]),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}
