import { skipToken, useQuery } from '@tanstack/react-query';
import { commandRoutes, type GatewayCommand, type SendCommand } from '@valvur/contracts';
import { useCommand, usePlatform } from '@valvur/sdk';

/** In case the live connection is down. */
const PENDING_POLL_MS = 2000;

export interface CommandSender {
  /** Does nothing while the last command is pending. */
  send: (command: SendCommand) => void;
  /** The last one sent, kept current until it is settled. */
  command: GatewayCommand | undefined;
  isPending: boolean;
  error: Error | null;
}

/** Sends a command, and follows it until the device confirms it or it times out. */
export function useSendCommand(): CommandSender {
  const { api } = usePlatform();
  const sending = useCommand(commandRoutes.sendCommand);
  const id = sending.data?.id;
  const followed = useQuery({
    queryKey: [commandRoutes.getCommand.path, id],
    queryFn: id ? ({ signal }) => api.call(commandRoutes.getCommand, { params: { id } }, signal) : skipToken,
    meta: { changedBy: ['devices.command.'] },
    refetchInterval: ({ state }) => (isSettled(state.data) ? false : PENDING_POLL_MS),
  });
  const command = followed.data ?? sending.data;
  const isPending = sending.isPending || command?.state === 'pending';

  return {
    send: (body) => {
      if (!isPending) sending.mutate({ body });
    },
    command,
    isPending,
    error: sending.error ?? (isPending ? followed.error : null),
  };
}

function isSettled(command: GatewayCommand | undefined): boolean {
  return command !== undefined && command.state !== 'pending';
}
