/** Most browsers claim to be others too, so the order matters. */
const BROWSERS = {
  Edge: /Edg\w*\//,
  Opera: /OPR\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Macintosh/,
  Linux: /Linux/,
};

/** Enough of a user agent for somebody to recognise their own device. A program keeps its own name. */
export function deviceNameOf(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (patterns) => Object.entries(patterns).find(([, pattern]) => pattern.test(userAgent))?.[0] ?? [],
  );
  return names.join(' · ') || userAgent;
}
