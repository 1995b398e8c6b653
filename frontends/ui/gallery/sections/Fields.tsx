import { type ReactNode, useState } from 'react';
import { useIntl } from 'react-intl';
import {
  Card,
  CheckboxGroup,
  ComboBox,
  DateField,
  type DateRange,
  DateRangeField,
  NumberField,
  type Option,
  parseDecimal,
  Section,
  Select,
  TextField,
  TimeZoneSelect,
  WeeklyWindowField,
} from '../../src/index.ts';
import { languageOfLocale } from '../../src/locale/language-of.ts';
import styles from '../Gallery.module.css';

const CITIES = ['Ankara', 'Iğdır', 'Isparta', 'İstanbul', 'İzmir', 'Tallinn'].map((id) => ({
  id,
  label: id,
}));

export function Fields(): ReactNode {
  const { locale } = useIntl();
  const [name, setName] = useState('');
  const [office, setOffice] = useState<string>();
  const [city, setCity] = useState<Option>();
  const [limit, setLimit] = useState('');
  const [days, setDays] = useState<DateRange | undefined>({ start: '2026-03-02', end: '2026-03-08' });
  const [day, setDay] = useState<string>();
  const [timeZone, setTimeZone] = useState<string | undefined>('Europe/Istanbul');
  const [visited, setVisited] = useState<string[]>([]);
  const [shift, setShift] = useState({ days: [1, 2, 3, 4, 5], from: '22:00', to: '06:00' });
  const parsed = parseDecimal(limit, languageOfLocale(locale));

  return (
    <Section title="Fields">
      <Card>
        <div className={styles.padded}>
          <div className={styles.grid}>
            <TextField
              label="Name"
              value={name}
              onChange={setName}
              error={name ? undefined : 'Enter a name.'}
            />
            <Select label="Office" options={CITIES} value={office} onChange={setOffice} />
            <ComboBox
              label="City"
              description={`Chosen: ${city?.label ?? 'none'}`}
              options={CITIES}
              value={city}
              onChange={setCity}
            />
            <NumberField
              label="Limit"
              unit="°C"
              description={`Read as: ${parsed.ok ? parsed.value : 'nothing'}`}
              value={limit}
              onChange={setLimit}
            />
            <DateRangeField
              label="Dates"
              description={`Range: ${days ? `${days.start} to ${days.end}` : 'none'}`}
              value={days}
              onChange={setDays}
            />
            <DateField
              label="Installed"
              description={`Day: ${day ?? 'none'}`}
              value={day}
              onChange={setDay}
            />
            <TimeZoneSelect label="Time zone" value={timeZone} onChange={setTimeZone} />
            <CheckboxGroup label="Visited" options={CITIES} value={visited} onChange={setVisited} />
            <WeeklyWindowField label="Shift" value={shift} onChange={setShift} showsErrors />
          </div>
        </div>
      </Card>
    </Section>
  );
}
