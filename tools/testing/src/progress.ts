/** On standard error, which leaves standard output to the results. */
export function progress(message: string): void {
  console.error(`${String(Math.round(process.uptime())).padStart(4)} s  ${message}`);
}

export function whole(count: number): string {
  return Math.round(count).toLocaleString('en');
}
