/** How to run a long-lived process, tell that it is ready, and ask it to stop. */
export interface Launch {
  readonly command: string;
  readonly args: readonly string[];
  /** Added to the environment of this process. An undefined value removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly cwd?: string;
  /** SIGTERM unless given. */
  readonly stopSignal?: NodeJS.Signals;
  /** Removes what the process can leave behind when it is killed. Runs before each start and after a stop. */
  readonly cleanUp?: () => Promise<void>;
  readonly isReady: () => Promise<boolean>;
}
