import type { Option } from '@valvur/ui';

const ALL = '*';

interface Choices<Id extends string> {
  ids: readonly Id[];
  labelOf: (id: Id) => string;
  allLabel: string;
  value: Id | undefined;
  onChange: (id: Id | undefined) => void;
}

interface ChoiceProps {
  options: Option[];
  value: string;
  onChange: (id: string) => void;
}

/** Props for a select or a segmented control whose first choice is not to filter. */
export function choiceFilter<Id extends string>(choices: Choices<Id>): ChoiceProps {
  const { ids, labelOf, allLabel, value, onChange } = choices;
  // An address may ask for what is not on offer, and the control must still show the filter in force.
  const shown = value === undefined || ids.includes(value) ? ids : [...ids, value];
  return {
    options: [{ id: ALL, label: allLabel }, ...shown.map((id) => ({ id, label: labelOf(id) }))],
    value: value ?? ALL,
    onChange: (chosen) => onChange(shown.find((id) => id === chosen)),
  };
}
