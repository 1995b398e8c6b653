import type { GoTrueClient } from '@supabase/auth-js';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { usePlatform } from '@valvur/sdk';
import { useEffect, useRef } from 'react';

type Outcome = { data?: unknown; error: Error | null };

/** The auth client returns its errors; this throws them. */
export async function orThrow<Result extends Outcome>(
  request: Promise<Result>,
): Promise<Extract<Result, { error: null }>['data']> {
  const { data, error } = await request;
  if (error) throw error;
  return data;
}

/** A request to identity. Nothing of it, such as a password, outlives the form. */
export function useAuthAction<Input = void, Result = unknown>(
  action: (auth: GoTrueClient, input: Input) => Promise<Result>,
  onSuccess?: (result: Result, input: Input) => void,
): UseMutationResult<Result, Error, Input> {
  const { auth } = usePlatform().session;
  return useMutation({ mutationFn: (input) => action(auth, input), onSuccess, gcTime: 0 });
}

/** Runs once when a page shows. A query would run again on signing in, and spend a code twice. */
export function useOnArrival<Result>(
  action: (auth: GoTrueClient) => Promise<Result>,
): UseMutationResult<Result, Error, void> {
  const mutation = useAuthAction(action);
  const { mutate } = mutation;
  const hasStarted = useRef(false);
  useEffect(() => {
    if (hasStarted.current) return;
    hasStarted.current = true;
    mutate();
  }, [mutate]);
  return mutation;
}
