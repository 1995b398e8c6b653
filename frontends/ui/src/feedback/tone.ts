/** `warning` is for what cannot be trusted (offline, stale); `danger` for alarms and failures. */
export type Tone = 'neutral' | 'warning' | 'danger';
