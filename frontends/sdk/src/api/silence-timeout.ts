/** Aborts an exchange in which nothing has arrived for a while, however long it takes in all. */
export class SilenceTimeout {
  readonly #controller = new AbortController();
  readonly #ms: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(ms: number) {
    this.#ms = ms;
    this.#restart();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Reads a response's body, and counts from each part of it anew. */
  read({ body, headers }: Response): Promise<Blob> {
    this.#restart();
    const watch = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, output) => {
        this.#restart();
        output.enqueue(chunk);
      },
    });
    return new Response(body?.pipeThrough(watch, { signal: this.signal }), { headers }).blob();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #restart(): void {
    this.stop();
    const expire = (): void => this.#controller.abort(new DOMException('Nothing arrived', 'TimeoutError'));
    this.#timer = setTimeout(expire, this.#ms);
  }
}
