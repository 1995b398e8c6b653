export { ApiClient } from './client.ts';
export { Session } from './session.ts';
