/** What the API and realtime clients need of the session. */
export interface Credentials {
  /** The current access token, or undefined when nobody is signed in. */
  token(): Promise<string | undefined>;
  /** A server refused the token. Gives a fresh one, or undefined if there is none to be had. */
  renew(): Promise<string | undefined>;
  /** A server refused the fresh token too, so the session is of no more use. */
  abandon(): Promise<void>;
}
