export { sortKinds } from './kinds.ts';
export { iconOf } from './sensor-icon.ts';
