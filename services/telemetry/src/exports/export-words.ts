import { type RejectionReason, type TelemetryEntry, type Words, words } from '@valvur/contracts';

export const TITLE = words('Telemetry', 'Telemetri');

export const HEADINGS = {
  time: words('Time', 'Zaman'),
  gateway: words('Gateway', 'Ağ geçidi'),
  sensor: words('Sensor', 'Sensör'),
  category: words('Category', 'Kategori'),
  kind: words('Reading', 'Ölçüm'),
  value: words('Value', 'Değer'),
  unit: words('Unit', 'Birim'),
  state: words('State', 'Durum'),
  action: words('Source', 'Kaynak'),
  status: words('Result', 'Sonuç'),
  reason: words('Reason', 'Neden'),
  sensorId: words('Sensor id', 'Sensör kimliği'),
};

export const ACTION_WORDS: Record<TelemetryEntry['action'], Words> = {
  report: words('Device', 'Cihaz'),
  test: words('Test', 'Test'),
};

export const STATUS_WORDS: Record<TelemetryEntry['status'], Words> = {
  accepted: words('Accepted', 'Kabul edildi'),
  rejected: words('Rejected', 'Reddedildi'),
};

export const REASON_WORDS: Record<RejectionReason, Words> = {
  rate_limited: words('Sent too fast', 'Çok hızlı gönderildi'),
  too_large: words('Message too large', 'Mesaj çok büyük'),
  bad_topic: words('Unusable topic', 'Geçersiz konu'),
  not_json: words('Not JSON', 'JSON değil'),
  not_an_object: words('Not a JSON object', 'JSON nesnesi değil'),
  not_a_pack: words('Not a SenML pack', 'SenML paketi değil'),
  must_understand: words('Unsupported SenML feature', 'Desteklenmeyen SenML özelliği'),
  too_deep: words('Nested too deeply', 'Çok fazla iç içe düzey'),
  too_many_readings: words('Too many readings', 'Çok fazla ölçüm'),
  too_many_series: words('Too many kinds of reading', 'Çok fazla ölçüm türü'),
  too_many_sensors: words('Too many sensors', 'Çok fazla sensör'),
  bad_name: words('Unusable name', 'Geçersiz ad'),
  no_value: words('No value', 'Değer yok'),
  not_a_number: words('Not a number', 'Sayı değil'),
  not_a_state: words('Neither on nor off', 'Ne açık ne kapalı'),
  out_of_range: words('Impossible value', 'Olanaksız değer'),
  conflicting_values: words('Conflicting values', 'Çelişen değerler'),
  power_up_value: words('Start-up value', 'Açılış değeri'),
  in_the_future: words('Dated in the future', 'Tarihi gelecekte'),
  too_old: words('Too old', 'Çok eski'),
};
