const TIME_LIMIT_MS = 10_000;

/** A remote that could not be fetched, as opposed to one that crashed. */
export class RemoteUnavailable extends Error {
  override readonly name = 'RemoteUnavailable';
}

/** Makes a remote that hangs fail like one that is down. */
export async function withinTimeLimit<Result>(name: string, loading: Promise<Result>): Promise<Result> {
  const limit = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => limit.reject(new RemoteUnavailable(`The remote "${name}" took too long.`)),
    TIME_LIMIT_MS,
  );
  try {
    return await Promise.race([loading, limit.promise]);
  } finally {
    clearTimeout(timer);
  }
}
