import type { RouteContract } from '@valvur/contracts';
import type { TestStack } from '@valvur/testing';
import readWorkbook from 'read-excel-file/node';
import type { Sample } from './samples.ts';

export interface Answer {
  status: number;
  /** Of a refusal, in whichever of the three error formats. */
  code?: string;
  /** A workbook is unpacked, so that it can be searched. */
  text: string;
}

export async function send(
  stack: TestStack,
  { token }: { token: string },
  route: RouteContract,
  { params = {}, query = {}, body }: Sample = {},
  headers: Record<string, string> = {},
): Promise<Answer> {
  const url = new URL(
    route.path.replaceAll(/\{(\w+)\}/g, (_, name) => params[name]!),
    stack.info.url,
  );
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  const response = await fetch(url, {
    method: route.method,
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}`, ...headers },
    body: JSON.stringify(body),
  });

  const bytes = Buffer.from(await response.arrayBuffer());
  const isWorkbook = response.headers.get('content-type')?.includes('spreadsheetml');
  const text = isWorkbook ? JSON.stringify(await readWorkbook(bytes)) : String(bytes);
  if (response.ok) return { status: response.status, text };
  const problem = JSON.parse(text);
  return { status: response.status, code: problem.error_code ?? problem.code, text };
}
