import { type PresetName, PRESETS, ruleFromPreset, type Sensor } from '@valvur/contracts';
import { useLanguage } from '@valvur/sdk';
import type { DraftFields } from '@valvur/sdk/panel';
import { Select } from '@valvur/ui';
import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import { type RuleDraft, withPreset } from './rule-draft.ts';

const NAMES = Object.keys(PRESETS) as PresetName[];

/** Once a sensor is chosen, it offers only what that sensor can report. */
export function PresetField(props: DraftFields<RuleDraft> & { sensor: Sensor | undefined }): ReactNode {
  const { draft, change, sensor } = props;
  const intl = useIntl();
  const language = useLanguage();
  const [chosen, setChosen] = useState<PresetName>();
  const options = NAMES.flatMap((id) => {
    const { name, kind } = ruleFromPreset(id, language);
    const fits = !sensor || id === chosen || (kind !== null && sensor.kinds.includes(kind));
    return fits ? [{ id, label: name }] : [];
  });

  return (
    <Select
      label={intl.formatMessage({ id: 'rule.preset' })}
      placeholder={intl.formatMessage({ id: 'rule.preset.none' })}
      options={options}
      value={chosen}
      onChange={(preset) => {
        setChosen(preset);
        change(withPreset(draft, preset, language));
      }}
    />
  );
}
